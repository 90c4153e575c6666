package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Whether a job still runs. {@code LOST} means that its shipper fell silent, and is reversible. */
public enum JobState {
    RUNNING,
    ENDED,
    LOST;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
