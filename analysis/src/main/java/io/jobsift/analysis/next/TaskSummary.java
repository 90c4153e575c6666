package io.jobsift.analysis.next;

import io.jobsift.schemas.Check;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.TaskEnd;
import io.jobsift.schemas.Tasks;
import io.jobsift.schemas.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The little of a task's report that its array's depends on. It stays the same while a task runs without a fault.
 *
 * @param over its report is final
 * @param fault null if it is VALID or has no cause
 * @param seconds how long it ran, once it is over and if that is known
 * @param last its last messages, once it is over
 */
public record TaskSummary(
        int index,
        Verdict verdict,
        boolean over,
        Tasks.@Nullable Example fault,
        long lines,
        @Nullable Long seconds,
        List<String> last,
        List<Check> checks) {
    public static TaskSummary of(int index, Report report) {
        Finding cause = report.cause();
        boolean over = report.isFinal();
        TaskEnd end = over ? report.taskEnd() : null;
        return new TaskSummary(
                index,
                report.verdict(),
                over,
                cause == null || report.verdict() == Verdict.VALID
                        ? null
                        : new Tasks.Example(report.job(), report.key(), report.summary(), cause),
                over ? report.lines() : 0,
                end == null ? null : end.seconds(),
                end == null ? List.of() : end.messages(),
                over ? report.checks() : List.of());
    }
}
