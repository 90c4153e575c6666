package io.jobsift.analysis.diagnose.assess;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.diagnose.facts.JobStory;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.schemas.Role;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A NaN or an infinity is fatal if it is a result and stays. */
final class BrokenNumbers implements Policy {
    private static final Pattern ROW_ZERO = Pattern.compile("[^\\d\\s]?+[\\s|]*+0[\\s|]");

    /** An entry of a list. Names in quotes are those of a Python dictionary, which as often holds results. */
    private static final Pattern BARE_SETTING = Pattern.compile("[^'\"]*[,}]");

    @Override
    public Optional<JobHit> assess(JobHit hit, JobStory job, Failure failure) {

        if (hit.rule().detector() != Detector.NAN) {
            return Optional.empty();
        }
        String breakage = hit.hit().latest().groups().getOrDefault(Numbers.Breakage.GROUP, "");
        boolean unbounded = breakage.equals(Numbers.Breakage.UNBOUNDED.name());
        boolean result = unbounded || breakage.equals(Numbers.Breakage.RESULT.name());
        String line = "line " + hit.line();
        if (unbounded && opensTable(hit) && hit.after().rows() > 0) {
            return Optional.of(hit.as(
                    Role.NOISE, "The infinity of " + line + " is in a table's first row, and finite rows follow."));
        }
        if (isUnsetBound(hit, result)) {
            return Optional.of(hit.as(
                    Role.NOISE,
                    "The infinity of " + line + " came once and before any work, as a starting value does."));
        }
        if (hit.hit().outlived()) {
            return Optional.of(hit.as(
                    result && !isBeforeWork(hit) && !isSideValueOfRowZero(hit) ? Role.WARNING : Role.NOISE,
                    "The values of " + line + " became numbers again."));
        }
        boolean stays = hit.hit().lastPosition > hit.hit().latest().position();
        if (breakage.equals(Numbers.Breakage.GRADIENT.name())) {
            return Optional.of(
                    stays
                            ? hit.as(
                                    job.over() ? hit.role() : Role.WARNING,
                                    "The gradients are not finite from " + line + " on.")
                            : hit.as(
                                    Role.NOISE,
                                    "One overflow of the gradients, as at " + line + ", is usual under loss scaling."));
        }
        if (result && isPassing(hit)) {
            return Optional.of(hit.as(
                    Role.WARNING,
                    "A value at " + line + " is not a number, but most of the output after it is whole."));
        }
        boolean fatal = (result && (stays || job.over()))
                || (failure.known() && hit.at().ordinal() > 0);
        return Optional.of(
                fatal
                        ? hit.as(hit.role(), "The values of " + line + " never became numbers again.")
                        : hit.as(Role.WARNING, "A value at " + line + " is not a number, and it may be a result."));
    }

    /**
     * A report has cells that do not apply, and a search has trials that fail. A run's main quantity and the last steps
     * of its loop are neither, however long the summary after them is.
     */
    private static boolean isPassing(JobHit hit) {
        boolean endsLoop = hit.hit().context.stream()
                .anyMatch(line -> line.kind() == LineKind.WORK
                        && line.position() == hit.hit().first.position() - 1);
        return !endsLoop
                && !Numbers.namesMainQuantity(hit.hit().first.text())
                && hit.after().content() >= Math.max(LINES.windingDown(), LINES.rounds() * hit.hit().times);
    }

    /** An average that is printed before the first step divides zero by zero. */
    private static boolean isBeforeWork(JobHit hit) {
        return hit.hit().times == 1
                && hit.hit().counts.work() == 0
                && hit.hit().first.ordinal() <= LINES.wentFar();
    }

    /** A tolerance that is off is infinite, and so is a distance until there are two rounds to compare. */
    private static boolean isUnsetBound(JobHit hit, boolean result) {
        String text = hit.hit().first.text();
        boolean inListOfSettings = BARE_SETTING.matcher(text).matches();
        return (!result || inListOfSettings)
                && isBeforeWork(hit)
                && hit.after().work() > 0
                && !Numbers.hasNan(text)
                && !Numbers.namesMainQuantity(text);
    }

    /** So does one in the row that each of a few tables begins with. */
    private static boolean isSideValueOfRowZero(JobHit hit) {
        return !Numbers.namesMainQuantity(hit.hit().first.text())
                && isRowZero(hit.hit().first)
                && isRowZero(hit.hit().latest())
                && hit.hit().times <= LINES.rounds();
    }

    private static boolean isRowZero(Occurrence row) {
        return ROW_ZERO.matcher(row.text()).lookingAt();
    }

    /** Work comes right after its first occurrence, and none right before. One that sets in late and recurs is a blow-up. */
    private static boolean opensTable(JobHit hit) {
        long first = hit.hit().first.position();
        List<Long> work = hit.hit().context.stream()
                .filter(line -> line.kind() == LineKind.WORK)
                .map(WindowLine::position)
                .toList();
        boolean setsInLate = hit.hit().times > 1 && 2 * first > hit.source().position();
        return !setsInLate && !work.isEmpty() && work.stream().allMatch(position -> position > first);
    }
}
