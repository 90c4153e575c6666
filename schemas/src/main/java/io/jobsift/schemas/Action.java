package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a script should do about a job's cause. */
public enum Action {
    RETRY,
    RETRY_ELSEWHERE,
    MORE_MEMORY,
    MORE_TIME,
    FIX;

    /** The name in JSON, such as {@code more-memory}. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
