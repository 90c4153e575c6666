package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The forms in which Slurm's tools print values. What they print for "none" becomes null. */
final class SlurmValues {
    private static final Pattern LIMIT = Pattern.compile("(?:(\\d{1,5})-)?(?:(\\d{1,9}):)?(\\d{1,9}):(\\d\\d)");
    private static final Pattern MEMORY = Pattern.compile("(?:^|,)mem=(\\d{1,18}(?:\\.\\d{1,9})?)([KMGTP]?)");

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

    /** Empty for the words that Slurm prints for no text. */
    static String text(String shown) {
        return shown.equals("N/A") || shown.equals("(null)") ? "" : shown;
    }

    /** Without the user in {@code CANCELLED by 1000}. */
    static SchedulerState state(String shown) {
        return new SchedulerState(new SchedulerState(shown).word());
    }

    /** The bytes of memory in a list of resources, such as {@code cpu=2,mem=1.5G}. */
    static @Nullable Long memory(String resources) {
        Matcher memory = MEMORY.matcher(resources);
        if (!memory.find()) {
            return null;
        }
        int power = memory.group(2).isEmpty() ? 0 : "KMGTP".indexOf(memory.group(2)) + 1;
        return (long) Math.scalb(Double.parseDouble(memory.group(1)), 10 * power);
    }

    /** Of the tasks of an array that wait together, such as {@code 7-28:3%2}. */
    static @Nullable ArrayTasks tasks(String shown) {
        try {
            return shown.isEmpty() ? null : new ArrayTasks(shown.replaceFirst("%\\d+$", ""));
        } catch (IllegalArgumentException noArray) {
            return null;
        }
    }

    static JobInfo info(
            String name,
            List<String> hosts,
            String cpus,
            String limit,
            String start,
            String resources,
            @Nullable ArrayTasks tasks) {
        return new JobInfo(name, hosts, number(cpus), seconds(limit), time(start), memory(resources), null, tasks);
    }

    /**
     * Null unless the state is final.
     *
     * @param derived the worst status of the job's steps
     */
    static @Nullable Ending ending(SchedulerState state, String status, String derived, String end) {
        if (!state.kind().isFinal()) {
            return null;
        }
        ExitStatus own = ExitStatus.parse(status);
        ExitStatus worst = ExitStatus.parse(derived);
        boolean stoppedWithJob = worst.isStop() && state.kind() != SchedulerState.Kind.COMPLETED;
        return new Ending(own.code(), own.signal(), state, time(end))
                .withSteps(worst.isFailure() && !stoppedWithJob ? List.of(worst.ofStep(null, null)) : List.of(), null);
    }
}
