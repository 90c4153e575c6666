package io.jobsift.cli.check;

import io.jobsift.cli.common.ChecksOption;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.ReadProgress;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Report;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code check --each}: many jobs, of which one that cannot be read does not keep the others from being checked. */
final class EachJob {
    private static final int UNREADABLE = 2;

    /** The status is the first of these that any job has. */
    private static final List<Integer> WORST_FIRST = List.of(UNREADABLE, 20, 10, 30, 40, 0);

    private final FileJudge judge;
    private final ChecksOption checks;
    private final boolean json;
    private final List<List<LogFile>> jobs;
    private final VerdictTable table;
    private final Set<Integer> statuses = new HashSet<>();

    private sealed interface Result {}

    private record Judged(List<Report> reports) implements Result {}

    private record Unreadable(UserError error) implements Result {}

    EachJob(FileJudge judge, ChecksOption checks, boolean json, List<LogFile> files) {
        this.judge = judge;
        this.checks = checks;
        this.json = json;
        jobs = JobGroups.of(
                files,
                file -> file.path() == null
                        ? "-"
                        : file.path().toAbsolutePath().normalize().toString());
        table = new VerdictTable(files);
    }

    /** Returns the exit status. */
    int check() {
        if (jobs.size() > 1) {
            ReadProgress.turnOff();
        }
        InOrder.map(jobs, this::judge, this::take);
        table.end();
        return WORST_FIRST.stream().filter(statuses::contains).findFirst().orElseThrow();
    }

    private Result judge(List<LogFile> files) {
        try {
            return new Judged(judge.eachJob(files));
        } catch (UserError e) {
            return new Unreadable(e);
        }
    }

    private void take(Result result) {
        if (result instanceof Judged judged) {
            judged.reports().forEach(this::print);
        } else if (result instanceof Unreadable unreadable) {
            statuses.add(UNREADABLE);
            String.valueOf(unreadable.error().getMessage())
                    .lines()
                    .map(Terminal::safe)
                    .forEach(Terminal.err()::println);
        }
        Terminal.out().flush();
    }

    private void print(Report report) {
        statuses.add(checks.exitStatus(report));
        if (json) {
            Terminal.printJson(report);
        } else {
            table.add(report);
        }
    }
}
