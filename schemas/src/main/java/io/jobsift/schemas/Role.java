package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a message means for the verdict. */
public enum Role {
    CAUSE,
    CONSEQUENCE,
    WARNING,
    NOISE,
    FINISH,
    NOTE;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it proves that the job failed. */
    public boolean fatal() {
        return this == CAUSE || this == CONSEQUENCE;
    }

    /** Whether it keeps a job from being VALID. */
    public boolean speaksAgainst() {
        return fatal() || this == WARNING;
    }
}
