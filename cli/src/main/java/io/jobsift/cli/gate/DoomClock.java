package io.jobsift.cli.gate;

import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Report;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Times how long a command has done no work since a fatal finding. To err on the command's side, work is any line that
 * is neither a repeat nor part of a finding against it.
 */
final class DoomClock {
    /** Judging costs more than reading, so a command that prints all the time is judged only so often. */
    private static final Duration BETWEEN_JUDGEMENTS = Duration.ofSeconds(1);

    private final Duration grace;
    private final Supplier<Report> judge;
    private final Map<String, NewLines> streams = new HashMap<>();
    private boolean unjudged;
    private long newLines;
    private long complaints;
    private Duration sinceJudged = Duration.ZERO;
    private Duration idle = Duration.ZERO;
    private @Nullable Finding fatal;

    DoomClock(Duration grace, Supplier<Report> judge) {
        this.grace = grace;
        this.judge = judge;
    }

    void output(String source, byte[] bytes) {
        unjudged = true;

        newLines += streams.computeIfAbsent(source, _source -> new NewLines()).in(bytes);
    }

    /** The fatal finding, once the grace is used up. */
    Optional<Finding> advance(Duration watched) {
        idle = idle.plus(watched);
        sinceJudged = sinceJudged.plus(watched);
        boolean due = fatal != null && idle.compareTo(grace) >= 0;
        if (unjudged && (due || sinceJudged.compareTo(BETWEEN_JUDGEMENTS) >= 0)) {
            take(judge.get());
        }
        return Optional.ofNullable(fatal).filter(_finding -> idle.compareTo(grace) >= 0);
    }

    private void take(Report report) {
        long complaintsNow = report.findings().stream()
                .filter(finding -> finding.role().speaksAgainst())
                .mapToLong(Finding::count)
                .sum();
        if (fatal == null || newLines > Math.max(0, complaintsNow - complaints)) {
            idle = Duration.ZERO;
        }
        fatal = report.findings().stream()
                .filter(DoomClock::isCertain)
                .findFirst()
                .orElse(null);
        complaints = complaintsNow;
        newLines = 0;
        unjudged = false;
        sinceJudged = Duration.ZERO;
    }

    private static boolean isCertain(Finding finding) {

        return finding.role().fatal() && !finding.guess();
    }
}
