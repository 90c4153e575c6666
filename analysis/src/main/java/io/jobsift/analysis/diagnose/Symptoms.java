package io.jobsift.analysis.diagnose;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses among the signs that something failed, where no rule knows what did. */
final class Symptoms {
    private final List<JobHit> all;
    private final List<JobHit> fatal;

    Symptoms(List<JobHit> all, List<JobHit> fatal) {
        this.all = all;
        this.fatal = fatal;
    }

    /** No line names a cause: takes the most telling symptom, or a guess where that only says that the job failed. */
    JobHit mostTelling() {
        JobHit symptom = fatal.stream()
                .filter(hit -> !hit.source().kernel && (hit.role() == Role.CONSEQUENCE || hit.signal() != Signals.NONE))
                .max(Comparator.comparingInt(this::telling).thenComparing(JobHit.BY_PLACE.reversed()))
                .orElse(null);
        if (symptom == null) {
            JobHit last = fatal.get(fatal.size() - 1);
            return fatal.stream()
                    .filter(hit -> hit.shortlyBefore(last, hit.rule().complaint() ? LINES.near() : 2 * LINES.wentOn()))
                    .min(Comparator.comparing(hit -> hit.rule().complaint() && !hit.shortlyBefore(last, 0)))
                    .orElse(last);
        }
        if (symptom.kind() != CauseKind.APPLICATION && symptom.signal() != Signals.ABORT) {
            return symptom;
        }
        JobHit gaveUp = new JobHit(
                symptom.rule(),
                symptom.source(),
                symptom.order(),
                symptom.hit(),
                symptom.role(),
                CauseKind.APPLICATION,
                Signals.NONE,
                symptom.because());
        return guessBefore(gaveUp)
                .or(() -> fatal.stream()
                        .filter(hit -> hit.role() == Role.CAUSE && !hit.rule().guess() && hit.signal() == Signals.NONE)
                        .reduce((_earlier, later) -> later))
                .or(() -> all.stream()
                        .filter(hit -> hit.role() == Role.WARNING && hit.uncaught())
                        .findFirst()
                        .map(hit -> hit.as(
                                hit.rule().role(),
                                "The job failed, and this exception is the only error that it shows.")))
                .or(() -> failedPart(symptom))
                .or(() -> errorAfter(symptom))
                .orElse(symptom);
    }

    /** A program may print how to call it, and only then what was wrong with this call. */
    private Optional<JobHit> errorAfter(JobHit vague) {
        if (!vague.low() || isExit(vague) || vague.after().work() > 0) {
            return Optional.empty();
        }
        return fatal.stream()
                .filter(hit -> hit.rule().guess() && !hit.rule().complaint())
                .filter(hit -> vague.shortlyBefore(hit, Integer.MAX_VALUE))
                .findFirst();
    }

    /** A workflow lets its other steps run on after one has failed, and says only at its end that one did. */
    private Optional<JobHit> failedPart(JobHit summary) {
        return all.stream()
                .filter(hit -> summary.low()
                        && summary.line() > 0
                        && hit.role() == Role.WARNING
                        && hit.rule().role() == Role.CONSEQUENCE
                        && hit.rule().kind() == CauseKind.APPLICATION
                        && !hit.low()
                        && hit.shortlyBefore(summary, Integer.MAX_VALUE))
                .findFirst()
                .map(hit -> hit.as(hit.rule().role(), "The job failed, and this is the first part of it that did."));
    }

    /** The program's own words before a line that only says that it gave up. */
    Optional<JobHit> guessBefore(JobHit failure) {
        if (failure.at().uncaught() || failure.kind() != CauseKind.APPLICATION) {
            return Optional.empty();
        }
        return fatal.stream()
                .filter(hit -> hit.rule().guess())
                .filter(hit -> failure.order() == hit.order()
                        ? hit.shortlyBefore(failure, hit.rule().complaint() ? LINES.near() : LINES.wentOn())
                        : hit.after().content() <= LINES.near())
                .findFirst();
    }

    private int telling(JobHit hit) {
        if (hit.isStop()) {
            boolean sameSignal = fatal.stream().anyMatch(other -> other.line() > 0 && other.isStop());
            boolean told = hit.signal() != Signals.NONE || hit.rule().specificity() == Specificity.HIGH;
            return !told || (hit.line() == 0 && sameSignal) ? 1 : 2;
        }
        if (hit.signal() == Signals.KILL) {
            // Launchers kill what is left after a failure or a cancellation.
            boolean cleanUp =
                    fatal.stream().anyMatch(other -> endsAStep(other) && JobHit.BY_PLACE.compare(other, hit) < 0);
            return cleanUp ? 0 : 8;
        }
        if (hit.signal() == Signals.ABORT) {
            return 5;
        }
        if (hit.kind() == CauseKind.APPLICATION) {
            return hit.low() && !isExit(hit) ? 1 : 3;
        }
        return hit.low() ? 4 : hit.rule().specificity() == Specificity.HIGH ? 7 : 6;
    }

    /** Peers that lose a killed process report the fabric, and may do so before the launcher reports the kill. */
    private static boolean endsAStep(JobHit hit) {
        boolean own = hit.kind() == CauseKind.LAUNCHER || hit.kind() == CauseKind.HANG;
        boolean cancelled = hit.kind() == CauseKind.CANCELLED && hit.line() > 0 && hit.signal() == Signals.NONE;
        return isExit(hit)
                || cancelled
                || (own
                        && hit.role() == Role.CONSEQUENCE
                        && !hit.low()
                        && hit.rule().firm());
    }

    private static boolean isExit(JobHit hit) {
        return hit.signal() == Signals.NONE && hit.at().groups().containsKey("exit");
    }
}
