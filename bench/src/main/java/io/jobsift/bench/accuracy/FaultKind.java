package io.jobsift.bench.accuracy;

import static io.jobsift.schemas.CauseKind.APPLICATION;
import static io.jobsift.schemas.CauseKind.CANCELLED;
import static io.jobsift.schemas.CauseKind.ENVIRONMENT;
import static io.jobsift.schemas.CauseKind.HOST_MEMORY;
import static io.jobsift.schemas.CauseKind.STORAGE;

import com.fasterxml.jackson.annotation.JsonValue;
import io.jobsift.schemas.CauseKind;
import java.util.List;
import java.util.Locale;

/** What can be planted, with every cause that a careful reader of the log might give for it. */
enum FaultKind {
    MISSING("a missing input", ENVIRONMENT, APPLICATION),
    TRUNCATED("a truncated input", APPLICATION, STORAGE),
    MALFORMED("a malformed input", APPLICATION),
    OPTION("a bad option or option value", APPLICATION, ENVIRONMENT),
    UNWRITABLE("an unwritable output", ENVIRONMENT, STORAGE, APPLICATION),
    FULL("output on a full device", STORAGE),
    MEMORY("too little memory", HOST_MEMORY),
    SIGKILL("SIGKILL in mid-run", CANCELLED, HOST_MEMORY);

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<CauseKind> causes;

    FaultKind(String description, CauseKind... causes) {
        this.description = description;
        this.causes = List.of(causes);
    }

    @JsonValue
    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String description() {
        return description;
    }

    List<CauseKind> causes() {
        return causes;
    }
}
