package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.SchedulerState;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a job's script or one of its steps ended. With neither a code nor a signal, that is not known. */
record ExitStatus(@Nullable Integer code, @Nullable Integer signal, boolean outOfMemory) {
    private static final Pattern PAIR = Pattern.compile("(\\d{1,9}):(\\d{1,9})");
    private static final int HIGHEST_SIGNAL = 64;

    /** Slurm puts this where the signal would be. */
    private static final int OUT_OF_MEMORY = 125;

    private static final Set<Integer> STOP_SIGNALS = Set.of(9, 15);

    /** Of {@code EXIT:SIGNAL}, or of a number as {@code wait} gives it. */
    static ExitStatus parse(String status) {
        Matcher pair = PAIR.matcher(status);
        Integer raw = SlurmValues.number(status);
        if (!pair.matches() && raw == null) {
            return new ExitStatus(null, null, false);
        }
        int code = raw == null ? Integer.parseInt(pair.group(1)) : (raw >> 8) & 0xff;
        int signal = raw == null ? Integer.parseInt(pair.group(2)) : raw & 0x7f;
        return signal == 0
                ? new ExitStatus(code, null, false)
                : new ExitStatus(null, signal <= HIGHEST_SIGNAL ? signal : null, signal == OUT_OF_MEMORY);
    }

    boolean isFailure() {
        return outOfMemory || signal != null || (code != null && code != 0);
    }

    /** Whether it is what Slurm's SIGTERM or SIGKILL gives. */
    boolean isStop() {
        return STOP_SIGNALS.contains(signal != null ? signal : requireNonNullElse(code, 0) - Ending.SIGNALLED);
    }

    FailedStep ofStep(@Nullable String id, @Nullable String name) {
        return new FailedStep(id, name, code, signal, outOfMemory ? SchedulerState.Kind.OUT_OF_MEMORY.state() : null);
    }
}
