package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what {@code sacct} prints: a row for each attempt, followed by one for each of its steps. */
final class AccountingFormat {
    static final List<String> COLUMNS = List.of(
            "JobIDRaw",
            "JobID",
            "UID",
            "User",
            "State",
            "Submit",
            "Start",
            "End",
            "ExitCode",
            "DerivedExitCode",
            "NodeList",
            "NCPUS",
            "AllocTRES",
            "TRESUsageInTot",
            "Timelimit",
            "WorkDir",
            "Comment",
            "JobName");

    private static final Pattern COMPONENT = Pattern.compile("(\\d+)\\+\\d+");
    private static final Pattern WAITING_TASKS = Pattern.compile("(\\d+)_\\[(.*)]");
    private static final Pattern OF_SRUN = Pattern.compile(".*\\.\\d+");

    /** @param commandLine that of {@code sbatch}, or empty */
    record Attempt(SlurmJob job, String commandLine) {}

    /** @param first differs from {@code last} after a resize, which accounting records as a new attempt */
    private record Rows(DelimitedRows.Row first, DelimitedRows.Row last, List<DelimitedRows.Row> steps) {}

    private AccountingFormat() {}

    static List<Attempt> parse(List<DelimitedRows.Row> rows) {
        List<Rows> attempts = new ArrayList<>();
        Map<String, Integer> latest = new HashMap<>();
        for (DelimitedRows.Row row : rows) {
            String[] id = row.get("JobID").split("\\.", 2);
            Integer index = latest.get(id[0]);
            Rows before = index == null ? null : attempts.get(index);
            if (id.length > 1) {
                Optional.ofNullable(before).ifPresent(attempt -> attempt.steps().add(row));
            } else if (index != null && before != null && kind(before.last()) == SchedulerState.Kind.RESIZING) {
                attempts.set(index, new Rows(before.first(), row, before.steps()));
            } else {
                latest.put(id[0], attempts.size());
                attempts.add(new Rows(row, row, new ArrayList<>()));
            }
        }
        return attempts.stream().map(AccountingFormat::attempt).toList();
    }

    private static SchedulerState.Kind kind(DelimitedRows.Row row) {
        return SlurmValues.state(row.get("State")).kind();
    }

    private static Attempt attempt(Rows rows) {
        DelimitedRows.Row row = rows.last();
        Matcher waiting = WAITING_TASKS.matcher(row.get("JobID"));
        Matcher component = COMPONENT.matcher(row.get("JobID"));
        SchedulerState state = SlurmValues.state(row.get("State"));
        List<String> hosts = SlurmValues.hosts(rows.first().get("NodeList"));
        Ending ending = SlurmValues.ending(state, row.get("ExitCode"), row.get("DerivedExitCode"), row.get("End"));
        String commandLine = row.get("SubmitLine");
        SlurmJob job = new SlurmJob(
                waiting.matches() ? waiting.group(1) : component.matches() ? component.group(1) : row.get("JobID"),
                row.get("JobIDRaw"),
                requireNonNullElse(SlurmValues.time(rows.first().get("Submit")), Instant.EPOCH),
                null,
                state,
                SlurmValues.uid(row.get("UID")),
                row.get("User"),
                SlurmValues.info(
                        row.get("JobName"),
                        hosts,
                        row.get("NCPUS"),
                        row.get("Timelimit"),
                        rows.first().get("Start"),
                        row.get("AllocTRES"),
                        waiting.matches() ? SlurmValues.tasks(waiting.group(2)) : null),
                JobOutput.of(
                        true,
                        hosts.isEmpty() ? "" : hosts.get(0),
                        row.get("WorkDir"),
                        row.get("StdOut"),
                        row.get("StdErr"),
                        row.get("Comment"),
                        row.get("SLUID")),
                ending == null ? null : withSteps(ending, rows.steps()));
        return new Attempt(job, commandLine);
    }

    private static Ending withSteps(Ending ending, List<DelimitedRows.Row> steps) {
        List<FailedStep> failed = new ArrayList<>();
        Long peak = null;
        for (DelimitedRows.Row step : steps) {
            Long used = SlurmValues.memory(step.get("TRESUsageInTot"));
            peak = used == null || (peak != null && peak > used) ? peak : used;
            ExitStatus status = ExitStatus.parse(step.get("ExitCode"));
            // The batch step's status is the job's own.
            boolean counts =
                    OF_SRUN.matcher(step.get("JobID")).matches() || (status.outOfMemory() && isCompleted(ending));
            if (counts && status.isFailure() && !wasStoppedWithJob(step, status, ending)) {
                String name = step.get("JobName");
                failed.add(status.ofStep(
                        step.get("JobID"), name.substring(0, Math.min(name.length(), JobId.LONGEST_NAME))));
            }
        }
        // A requeued job's derived status includes its earlier attempts, so whole rows of steps are the better source.
        boolean whole = !steps.isEmpty() && steps.stream().allMatch(step -> kind(step) != SchedulerState.Kind.RUNNING);
        return ending.withSteps(whole || !failed.isEmpty() ? failed : ending.failedSteps(), peak);
    }

    private static boolean isCompleted(Ending ending) {
        return SchedulerState.Kind.COMPLETED.state().equals(ending.schedulerState());
    }

    /** A job that completed has no such excuse: its script did not wait for the step. */
    private static boolean wasStoppedWithJob(DelimitedRows.Row step, ExitStatus status, Ending job) {
        Instant ended = SlurmValues.time(step.get("End"));
        return status.isStop()
                && !isCompleted(job)
                && (ended == null || job.time() == null || !ended.isBefore(job.time()));
    }
}
