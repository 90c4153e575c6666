package io.jobsift.analysis.diagnose;

import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Chooses, among all that speaks against a job, what went wrong first. */
public final class CauseRanking {
    /** In ordinary lines: how far a vague error may lie from the failure that it is taken to explain. */
    private static final int NEAR = 6;

    private final List<JobHit> all;
    private final List<JobHit> fatal;

    private CauseRanking(List<JobHit> clues) {
        all = clues.stream().sorted(JobHit.BY_PLACE).toList();
        fatal = all.stream().filter(clue -> clue.role().fatal()).toList();
    }

    public static Optional<JobHit> among(List<JobHit> clues) {
        return new CauseRanking(clues).choose();
    }

    private Optional<JobHit> choose() {
        if (fatal.isEmpty()) {
            return firstWarning();
        }
        JobHit cause =
                first(this::fromOutside).or(this::firstOwn).or(this::stopped).orElseGet(this::fromSymptoms);
        return first(clue -> explains(clue, cause)).or(() -> Optional.of(cause));
    }

    /** The earliest, but a tool's own words come before a guess, and before a bare errno next to them. */
    private Optional<JobHit> firstWarning() {
        List<JobHit> warnings =
                all.stream().filter(clue -> clue.role() == Role.WARNING).toList();
        Predicate<JobHit> vague = clue -> clue.rule().guess()
                || clue.low()
                || clue.rule().role() == Role.CONSEQUENCE
                || (clue.rule().general()
                        && warnings.stream()
                                .anyMatch(other -> !other.rule().general() && clue.shortlyBefore(other, 1)));
        return warnings.stream()
                .filter(vague.negate())
                .findFirst()
                .or(() -> warnings.stream().findFirst());
    }

    private Optional<JobHit> first(Predicate<JobHit> test) {
        return all.stream().filter(test).findFirst();
    }

    private boolean fromOutside(JobHit clue) {
        if (clue.role() != Role.CAUSE || clue.rule().specificity() != Specificity.HIGH || isStop(clue)) {
            return false;
        }
        // On a shared host the OOM killer may have struck another job: this one must have lost a process to it.
        return !clue.seen().kernel
                || clue.kind() != CauseKind.HOST_MEMORY
                || fatal.stream().anyMatch(other -> other.signal() == Signals.KILL);
    }

    /** Something stopped the job, perhaps only because it had already failed or hung. */
    private static boolean isStop(JobHit clue) {
        return clue.kind() == CauseKind.TIME_LIMIT || clue.kind() == CauseKind.CANCELLED;
    }

    /** The job's own first error, told by its most specific line. */
    private Optional<JobHit> firstOwn() {
        List<JobHit> own = fatal.stream().filter(this::isOwn).toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        JobHit earliest = own.get(0);
        Optional<JobHit> stop = fatal.stream()
                .filter(clue -> isStop(clue) && clue.role() == Role.CAUSE)
                .findFirst();
        if (stop.isPresent()
                && (earliest.low() || earliest.rule().survived() != null)
                && stop.get().shortlyBefore(earliest, Integer.MAX_VALUE)) {
            return Optional.empty();
        }
        if (Signals.fault(earliest.signal())
                && Signals.isFromShell(earliest.at().groups())) {
            // A workflow engine gives a task's status first, and the task's own words after it.
            return own.stream()
                    .filter(clue -> !clue.low() && earliest.shortlyBefore(clue, 3 * NEAR) && clue.role() == Role.CAUSE)
                    .findFirst()
                    .or(() -> Optional.of(earliest));
        }
        if (!earliest.low() || Signals.fault(earliest.signal())) {
            return Optional.of(earliest);
        }
        Optional<JobHit> specific = own.stream()
                .filter(clue -> !clue.low()
                        && earliest.shortlyBefore(clue, NEAR)
                        && !(earliest.at().uncaught() && Signals.fault(clue.signal())))
                .findFirst();
        return specific.or(() -> spelledOut(earliest))
                .or(() -> guessBefore(earliest))
                .or(() -> Optional.of(earliest));
    }

    private boolean isOwn(JobHit clue) {
        if (isStop(clue)
                || clue.rule().guess()
                || clue.seen().kernel
                || !(clue.role() == Role.CAUSE || Signals.fault(clue.signal()))) {
            return false;
        }
        if (clue.signal() == Signals.ABORT) {
            return false;
        }
        if (clue.rule().survived() == null || clue.at().uncaught()) {
            return true;
        }
        boolean outlasted = fatal.stream()
                .anyMatch(later -> later.role() == Role.CAUSE
                        && (later.rule().firm() || later.at().uncaught())
                        && !isStop(later)
                        && clue.shortlyBefore(later, Integer.MAX_VALUE));
        return (clue.rule().survived() == Role.WARNING && !outlasted) || nearTheEnd(clue);
    }

    /** Whether little happened between it and the next proof of failure, or the end of its source. */
    private boolean nearTheEnd(JobHit clue) {
        return clue.linesAfter() <= NEAR
                || fatal.stream()
                        .anyMatch(other -> other.hit() != clue.hit()
                                && other.rule().survived() != Role.NOISE
                                && clue.shortlyBefore(other, NEAR));
    }

    /** An announcement such as "terminate called" whose next line says that the process only lost a peer or waited. */
    private Optional<JobHit> spelledOut(JobHit announcement) {
        return fatal.stream()
                .filter(clue -> !announcement.at().uncaught()
                        && clue.role() == Role.CONSEQUENCE
                        && clue.signal() == Signals.NONE)
                .filter(clue -> clue.kind() == CauseKind.HANG || clue.kind() == CauseKind.FABRIC)
                .filter(clue -> clue.order() == announcement.order() && clue.line() <= announcement.line() + 1)
                .findFirst()
                .map(_clue -> fromSymptoms());
    }

    /** The program's own words before a line that only says that it gave up. */
    private Optional<JobHit> guessBefore(JobHit failure) {
        if (failure.at().uncaught() || failure.kind() != CauseKind.APPLICATION) {
            return Optional.empty();
        }
        return fatal.stream()
                .filter(clue -> clue.rule().guess())
                .filter(clue ->
                        failure.order() == clue.order() ? clue.shortlyBefore(failure, NEAR) : clue.linesAfter() <= NEAR)
                .findFirst();
    }

    private Optional<JobHit> stopped() {
        List<JobHit> stops = fatal.stream()
                .filter(clue -> isStop(clue) && clue.role() == Role.CAUSE && clue.signal() == Signals.NONE)
                .toList();
        Optional<JobHit> stop = stops.stream()
                .min(Comparator.comparing((JobHit clue) -> clue.kind() != CauseKind.TIME_LIMIT)
                        .thenComparing(JobHit::low));
        return stop.map(found -> fatal.stream()
                .filter(clue -> clue.role() == Role.CONSEQUENCE
                        && !isStop(clue)
                        && !clue.low()
                        && JobHit.BY_PLACE.compare(clue, found) < 0)
                .filter(clue -> clue.kind() == CauseKind.HANG
                        || clue.signal() == Signals.ABORT
                        || (found.kind() == CauseKind.TIME_LIMIT
                                && clue.rule().firm()
                                && clue.line() + NEAR < found.line())
                        || clue.at().ordinal() < found.at().ordinal())
                .findFirst()
                .orElse(found));
    }

    /** No line names a cause: takes the most telling symptom, or a guess where that only says that the job failed. */
    private JobHit fromSymptoms() {
        JobHit symptom = fatal.stream()
                .filter(clue ->
                        !clue.seen().kernel && (clue.role() == Role.CONSEQUENCE || clue.signal() != Signals.NONE))
                .max(Comparator.comparingInt(this::telling).thenComparing(JobHit.BY_PLACE.reversed()))
                .orElseGet(() -> fatal.get(fatal.size() - 1));
        if (symptom.kind() != CauseKind.APPLICATION && symptom.signal() != Signals.ABORT) {
            return symptom;
        }
        JobHit gaveUp = new JobHit(
                symptom.rule(),
                symptom.seen(),
                symptom.order(),
                symptom.hit(),
                symptom.role(),
                CauseKind.APPLICATION,
                Signals.NONE);
        return guessBefore(gaveUp)
                .or(() -> fatal.stream()
                        .filter(clue ->
                                clue.role() == Role.CAUSE && !clue.rule().guess() && clue.signal() == Signals.NONE)
                        .reduce((_earlier, later) -> later))
                .or(() -> first(clue -> clue.role() == Role.WARNING
                                && clue.hit().latest().uncaught())
                        .map(clue -> clue.as(clue.rule().role())))
                .orElse(symptom);
    }

    private int telling(JobHit clue) {
        if (isStop(clue)) {
            boolean sameSignal = fatal.stream().anyMatch(other -> other.line() > 0 && isStop(other));
            return clue.signal() == Signals.NONE || (clue.line() == 0 && sameSignal) ? 1 : 2;
        }
        if (clue.signal() == Signals.KILL) {
            // Launchers kill what is left after a failure or a cancellation.
            boolean cleanUp =
                    fatal.stream().anyMatch(other -> endsAStep(other) && JobHit.BY_PLACE.compare(other, clue) < 0);
            return cleanUp ? 0 : 8;
        }
        if (clue.signal() == Signals.ABORT) {
            return 5;
        }
        if (clue.kind() == CauseKind.APPLICATION) {
            return clue.low() && !isExit(clue) ? 1 : 3;
        }
        return clue.low() ? 4 : clue.rule().specificity() == Specificity.HIGH ? 7 : 6;
    }

    /** Peers that lose a killed process report the fabric, and may do so before the launcher reports the kill. */
    private static boolean endsAStep(JobHit clue) {
        boolean own = clue.kind() == CauseKind.LAUNCHER || clue.kind() == CauseKind.HANG;
        return isExit(clue)
                || (own
                        && clue.role() == Role.CONSEQUENCE
                        && !clue.low()
                        && clue.rule().firm());
    }

    private static boolean isExit(JobHit clue) {
        return clue.signal() == Signals.NONE && clue.at().groups().containsKey("exit");
    }

    /** A warning that brings about the kind of failure that followed, with no work done in between. */
    private boolean explains(JobHit warning, JobHit cause) {
        return warning.role() == Role.WARNING
                && cause.kind() != null
                && warning.rule().explains().contains(cause.kind())
                && (!warning.hit().outlived() || warning.kind() == CauseKind.NUMERICAL)
                && JobHit.BY_PLACE.compare(warning, cause) < 0;
    }
}
