package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A job's state in the scheduler's own words, such as {@code TIMEOUT} or {@code CANCELLED by 1000}. It is stored as
 * that text, since other shippers may send any.
 */
public record SchedulerState(@JsonValue String text) {
    /** Slurm's states. */
    public enum Kind {
        PENDING,
        CONFIGURING,
        RUNNING,
        SUSPENDED,
        STOPPED,
        SIGNALING,
        RESIZING,
        COMPLETING,
        STAGE_OUT,
        COMPLETED,
        FAILED,
        TIMEOUT,
        DEADLINE,
        OUT_OF_MEMORY,
        NODE_FAIL,
        BOOT_FAIL,
        CANCELLED,
        PREEMPTED,
        REQUEUED,
        REVOKED,
        OTHER;

        /** The attempt is over. */
        public boolean isFinal() {
            return compareTo(COMPLETED) >= 0 && this != OTHER;
        }

        /** It has nodes, and its processes have not been told to end. */
        public boolean isAlive() {
            return compareTo(RUNNING) >= 0 && compareTo(RESIZING) <= 0;
        }

        /** Its processes are being stopped, and may still print. */
        public boolean isCompleting() {
            return this == COMPLETING || this == STAGE_OUT;
        }

        public SchedulerState state() {
            return new SchedulerState(name());
        }
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public SchedulerState {
        requireNonNull(text, "text");
    }

    /** The first word, in capitals: {@code sacct} writes {@code CANCELLED by 1000} and {@code CANCELLED+}. */
    public String word() {
        return text.toUpperCase(Locale.ROOT).split("[ +]", -1)[0];
    }

    public Kind kind() {
        String word = word();
        return Stream.of(Kind.values())
                .filter(kind -> kind.name().equals(word))
                .findFirst()
                .orElse(Kind.OTHER);
    }

    @Override
    public String toString() {
        return text;
    }
}
