package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The forms in which Slurm's tools print values. What they print for "none" becomes null. */
final class SlurmValues {
    private static final Pattern LIMIT = Pattern.compile("(?:(\\d{1,5})-)?(?:(\\d{1,9}):)?(\\d{1,9}):(\\d\\d)");
    private static final Pattern STATUS = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

    private SlurmValues() {}

    static @Nullable Integer number(String text) {
        return text.matches("\\d{1,9}") ? Integer.valueOf(text) : null;
    }

    /** -1, which owns no file, if it is not a number. */
    static long uid(String text) {
        return text.matches("\\d{1,10}") ? Long.parseLong(text) : -1;
    }

    static @Nullable Instant time(String epochSeconds) {
        return epochSeconds.matches("[1-9]\\d{0,11}") ? Instant.ofEpochSecond(Long.parseLong(epochSeconds)) : null;
    }

    /** Of {@code [DAYS-][HOURS:]MINUTES:SECONDS}. */
    static @Nullable Long seconds(String limit) {
        Matcher parts = LIMIT.matcher(limit);
        if (!parts.matches()) {
            return null;
        }
        return ((part(parts, 1) * 24 + part(parts, 2)) * 60 + part(parts, 3)) * 60 + part(parts, 4);
    }

    private static long part(Matcher parts, int group) {
        return Long.parseLong(requireNonNullElse(parts.group(group), "0"));
    }

    static List<String> hosts(String list) {
        return list.startsWith("(") || list.startsWith("None") ? List.of() : HostList.expand(list);
    }

    /** Null unless the state is final. The status is {@code EXIT:SIGNAL}, or a number as {@code wait} gives it. */
    static @Nullable Ending ending(String state, String status, String end) {
        if (!SlurmJob.isFinal(state)) {
            return null;
        }
        Matcher pair = STATUS.matcher(status);
        Integer raw = number(status);
        if (!pair.matches() && raw == null) {
            return new Ending(null, null, new SchedulerState(state), time(end));
        }
        int code = raw == null ? (int) part(pair, 1) : (raw >> 8) & 0xff;
        int signal = raw == null ? (int) part(pair, 2) : raw & 0x7f;
        if (signal == 0) {
            return new Ending(code, null, new SchedulerState(state), time(end));
        }
        // Slurm marks a job that ran out of memory with 125, which is no signal.
        return new Ending(null, signal <= 64 ? signal : null, new SchedulerState(state), time(end));
    }
}
