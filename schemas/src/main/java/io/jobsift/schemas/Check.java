package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One of a benchmark's own conditions, kept apart from whether the job ran properly. */
public record Check(String name, Status status, String detail) {
    public enum Status {
        PASS,
        FAIL,
        UNKNOWN;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
