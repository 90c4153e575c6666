package io.jobsift.cli.check;

import io.jobsift.analysis.next.ArrayReport;
import io.jobsift.analysis.next.TaskSummary;
import io.jobsift.cli.common.ChecksOption;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.ReadProgress;
import io.jobsift.cli.common.ReportPrinter;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** {@code check --each}: many jobs, of which one that cannot be read does not keep the others from being checked. */
final class EachJob {
    private static final int UNREADABLE = 2;

    /** The status is the first of these that any job has. */
    private static final List<Integer> WORST_FIRST = List.of(UNREADABLE, 20, 10, 30, 40, 0);

    private final FileJudge judge;
    private final ChecksOption checks;
    private final boolean json;
    private final boolean arrays;
    private final List<List<LogFile>> jobs;
    private final VerdictTable table;
    private final Map<String, SortedMap<Integer, TaskSummary>> tasks = new TreeMap<>();

    /** The arrays of which Slurm knows a task that wrote its file at the right time. */
    private final Set<String> scheduled = new HashSet<>();

    private final Set<Integer> statuses = new HashSet<>();

    private sealed interface Result {}

    private record Judged(List<Report> reports) implements Result {}

    private record Unreadable(List<LogFile> files, UserError error) implements Result {}

    EachJob(FileJudge judge, ChecksOption checks, boolean json, boolean arrays, List<LogFile> files) {
        this.judge = judge;
        this.checks = checks;
        this.json = json;
        this.arrays = arrays;
        jobs = arrays ? JobGroups.withTasks(files, EachJob::path) : JobGroups.of(files, EachJob::path);
        table = new VerdictTable(files);
    }

    private static String path(LogFile file) {
        return file.path() == null
                ? "-"
                : file.path().toAbsolutePath().normalize().toString();
    }

    /** Returns the exit status. */
    int check() {
        if (jobs.size() > 1) {
            ReadProgress.turnOff();
        }
        InOrder.map(jobs, this::judge, this::take);
        table.end();
        tasks.forEach(this::printArray);
        return WORST_FIRST.stream().filter(statuses::contains).findFirst().orElseThrow();
    }

    private Result judge(List<LogFile> files) {
        try {
            return new Judged(judge.eachJob(files, arrays));
        } catch (UserError e) {
            return new Unreadable(files, e);
        }
    }

    private void take(Result result) {
        if (result instanceof Judged judged) {
            judged.reports().forEach(this::print);
        } else if (result instanceof Unreadable unreadable) {
            statuses.add(UNREADABLE);
            TaskFiles.of(path(unreadable.files().get(0)))
                    .filter(_task -> arrays)
                    .ifPresent(task -> keep(
                            task,
                            new TaskSummary(task.index(), Verdict.UNKNOWN, true, null, 0, null, List.of(), List.of())));
            String.valueOf(unreadable.error().getMessage())
                    .lines()
                    .map(Terminal::safe)
                    .forEach(Terminal.err()::println);
        }
        Terminal.out().flush();
    }

    private void print(Report report) {
        ArrayTask task = report.id().arrayTask().filter(_task -> arrays).orElse(null);
        if (task != null) {
            keep(task, TaskSummary.of(task.index(), report));
            if (report.info().started() != null) {
                scheduled.add(task.array());
            }
            return;
        }
        statuses.add(checks.exitStatus(report));
        if (json) {
            Terminal.printJson(report);
        } else {
            table.add(report);
        }
    }

    /** Where two archives hold the same task, the one that is not VALID stands. */
    private void keep(ArrayTask task, TaskSummary summary) {
        tasks.computeIfAbsent(task.array(), _array -> new TreeMap<>())
                .merge(task.index(), summary, (first, next) -> first.verdict() == Verdict.VALID ? next : first);
    }

    private void printArray(String id, SortedMap<Integer, TaskSummary> members) {
        ArrayReport array = new ArrayReport();
        if (scheduled.contains(id)) {
            Accounting.tasksOf(id).ifPresent(array::expect);
        }
        members.values().forEach(array::add);
        Report report = array.report(
                new JobId("local", id, 0, 0, null), JobInfo.NONE, judge.engine().rulesVersion(), true);
        if (json) {
            Terminal.printJson(report);
        } else {
            if (!statuses.isEmpty()) {
                Terminal.out().println();
            }
            ReportPrinter.print(report, Terminal.out());
        }
        statuses.add(checks.exitStatus(report));
    }
}
