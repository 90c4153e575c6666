package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What sort of thing went wrong. */
public enum CauseKind {
    HOST_MEMORY,
    GPU_MEMORY,
    CRASH,
    APPLICATION,
    GPU,
    FABRIC,
    LAUNCHER,
    HANG,
    TIME_LIMIT,
    CANCELLED,
    NODE_FAILURE,
    STORAGE,
    ENVIRONMENT,
    NUMERICAL,
    SLOWDOWN;

    /** The name in JSON, rule files and queries, such as {@code host-memory}. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether failures of this kind come from the machine. The others are as a rule the program's own. */
    public boolean ofTheMachine() {
        return this == GPU || this == FABRIC || this == NODE_FAILURE || this == STORAGE;
    }

    public static Optional<CauseKind> ofLabel(String label) {
        return Arrays.stream(values())
                .filter(kind -> kind.label().equals(label))
                .findFirst();
    }
}
