package io.jobsift.analysis.diagnose;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.rules.Bearing;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Chooses, among all that speaks against a job, what went wrong first. */
public final class CauseRanking {

    private final List<JobHit> all;
    private final List<JobHit> fatal;

    private CauseRanking(List<JobHit> hits) {
        Map<Integer, Long> firstFailed = new HashMap<>();
        hits.stream()
                .filter(hit -> hit.role().fatal() && !hit.rule().guess())
                .forEach(hit -> firstFailed.merge(hit.order(), hit.attempt(), Math::min));
        // What ended a later attempt does not explain an earlier one.
        all = hits.stream()
                .filter(hit -> hit.attempt() <= firstFailed.getOrDefault(hit.order(), Long.MAX_VALUE))
                .sorted(JobHit.BY_PLACE)
                .toList();
        fatal = all.stream().filter(hit -> hit.role().fatal()).toList();
    }

    public static Optional<JobHit> among(List<JobHit> hits) {
        return new CauseRanking(hits).choose();
    }

    private Optional<JobHit> choose() {
        if (fatal.isEmpty()) {
            return firstWarning();
        }
        JobHit cause =
                first(this::fromOutside).or(this::firstOwn).or(this::stopped).orElseGet(this::fromSymptoms);
        return first(hit -> explains(hit, cause)).or(() -> Optional.of(cause));
    }

    /** The earliest that is sure of itself. Failing that the earliest, or a tool's own words right after it. */
    private Optional<JobHit> firstWarning() {
        List<JobHit> warnings =
                all.stream().filter(hit -> hit.role() == Role.WARNING).toList();
        Function<JobHit, Optional<JobHit>> toolsWords = hit -> warnings.stream()
                .filter(other -> hit.rule().general()
                        && !other.rule().general()
                        && !other.low()
                        && other.rule().role() != Role.CONSEQUENCE
                        && hit.shortlyBefore(other, 1))
                .findFirst();
        Predicate<JobHit> sure = hit -> (hit.rule().guess()
                        && hit.rule().role().fatal()
                        && !hit.rule().complaint()
                        && hit.after().work() == 0)
                || !(hit.rule().guess() || hit.low() || hit.rule().role() == Role.CONSEQUENCE);
        return warnings.stream()
                .filter(sure)
                .findFirst()
                .map(found -> warnings.stream()
                        .filter(hit -> found.rule().guess() && hit.shortlyBefore(found, 0))
                        .findFirst()
                        .orElse(found))
                .or(() -> warnings.stream()
                        .min(Comparator.comparing(hit -> hit.rule().complaint())))
                .map(found -> toolsWords.apply(found).orElse(found));
    }

    private Optional<JobHit> first(Predicate<JobHit> test) {
        return all.stream().filter(test).findFirst();
    }

    private boolean fromOutside(JobHit hit) {
        if (hit.role() != Role.CAUSE || hit.rule().specificity() != Specificity.HIGH || isStop(hit)) {
            return false;
        }
        // On a shared host the OOM killer may have struck another job: this one must have lost a process to it.
        return !hit.source().kernel
                || hit.kind() != CauseKind.HOST_MEMORY
                || fatal.stream().anyMatch(other -> other.signal() == Signals.KILL);
    }

    /** Something stopped the job, perhaps only because it had already failed or hung. */
    public static boolean isStop(JobHit hit) {
        return hit.kind() == CauseKind.TIME_LIMIT || hit.kind() == CauseKind.CANCELLED;
    }

    /** The job's own first error, told by its most specific line. */
    private Optional<JobHit> firstOwn() {
        List<JobHit> own = fatal.stream().filter(this::isOwn).toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        JobHit earliest = own.get(0);
        Optional<JobHit> stop = fatal.stream()
                .filter(hit -> isStop(hit) && hit.role() == Role.CAUSE)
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
                    .filter(hit ->
                            !hit.low() && earliest.shortlyBefore(hit, 3 * LINES.near()) && hit.role() == Role.CAUSE)
                    .findFirst()
                    .or(() -> Optional.of(earliest));
        }
        if (!earliest.low() || Signals.fault(earliest.signal())) {
            return Optional.of(earliest);
        }
        Optional<JobHit> specific = own.stream()
                .filter(hit -> !hit.low()
                        && earliest.shortlyBefore(hit, LINES.near())
                        && !(earliest.at().uncaught() && Signals.fault(hit.signal())))
                .findFirst();
        return specific.or(() -> spelledOut(earliest))
                .or(() -> guessBefore(earliest))
                .or(() -> Optional.of(earliest));
    }

    private boolean isOwn(JobHit hit) {
        if (isStop(hit)
                || hit.rule().guess()
                || hit.source().kernel
                || !(hit.role() == Role.CAUSE || Signals.fault(hit.signal()))) {
            return false;
        }
        if (hit.signal() == Signals.ABORT) {
            return false;
        }
        // An import error that was only printed did not stop a program that died later of something else.
        if (hit.tone() == Tone.PRINTED
                && hit.kind() == CauseKind.ENVIRONMENT
                && fatal.stream()
                        .anyMatch(later -> later.uncaught()
                                && later.kind() != CauseKind.ENVIRONMENT
                                && hit.shortlyBefore(later, Integer.MAX_VALUE))) {
            return false;
        }
        if (hit.rule().survived() == null || hit.at().uncaught()) {
            return true;
        }
        // A job that the scheduler had to stop was running, so it had what it needed to start.
        if (hit.kind() == CauseKind.ENVIRONMENT
                && fatal.stream().anyMatch(other -> isStop(other) && other.role() == Role.CAUSE)) {
            return false;
        }
        boolean outlasted = fatal.stream()
                .anyMatch(later -> later.role() == Role.CAUSE
                        && (later.rule().firm() || later.at().uncaught())
                        && !isStop(later)
                        && hit.shortlyBefore(later, Integer.MAX_VALUE));
        if (hit.rule().bearing() == Bearing.SETUP) {
            return fatal.stream()
                    .noneMatch(other -> other.role() == Role.CAUSE
                            && (other.kind() != CauseKind.ENVIRONMENT || other.shortlyBefore(hit, LINES.wentOn()))
                            && other.hit() != hit.hit()
                            && !other.rule().complaint());
        }
        return (hit.rule().survived() == Role.WARNING && !outlasted) || nearTheEnd(hit);
    }

    /** Whether little happened between it and the next proof of failure, or the end of its source. */
    private boolean nearTheEnd(JobHit hit) {
        return hit.after().content() <= LINES.near()
                || fatal.stream()
                        .anyMatch(other -> other.hit() != hit.hit()
                                && other.rule().survived() != Role.NOISE
                                && hit.shortlyBefore(other, LINES.near()));
    }

    /** An announcement such as "terminate called" whose next line says that the process only lost a peer or waited. */
    private Optional<JobHit> spelledOut(JobHit announcement) {
        return fatal.stream()
                .filter(hit ->
                        !announcement.at().uncaught() && hit.role() == Role.CONSEQUENCE && hit.signal() == Signals.NONE)
                .filter(hit -> hit.kind() == CauseKind.HANG || hit.kind() == CauseKind.FABRIC)
                .filter(hit -> hit.order() == announcement.order() && hit.position() <= announcement.position() + 1)
                .findFirst()
                .map(_hit -> fromSymptoms());
    }

    /** The program's own words before a line that only says that it gave up. */
    private Optional<JobHit> guessBefore(JobHit failure) {
        if (failure.at().uncaught() || failure.kind() != CauseKind.APPLICATION) {
            return Optional.empty();
        }
        return fatal.stream()
                .filter(hit -> hit.rule().guess())
                .filter(hit -> failure.order() == hit.order()
                        ? hit.shortlyBefore(failure, LINES.near())
                        : hit.after().content() <= LINES.near())
                .findFirst();
    }

    private Optional<JobHit> stopped() {
        List<JobHit> stops = fatal.stream()
                .filter(hit -> isStop(hit) && hit.role() == Role.CAUSE && hit.signal() == Signals.NONE)
                .toList();
        Optional<JobHit> stop = stops.stream()
                .min(Comparator.comparing((JobHit hit) -> hit.kind() != CauseKind.TIME_LIMIT)
                        .thenComparing(JobHit::low));
        return stop.map(found -> fatal.stream()
                .filter(hit -> hit.role() == Role.CONSEQUENCE
                        && !isStop(hit)
                        && !hit.low()
                        && JobHit.BY_PLACE.compare(hit, found) < 0)
                .filter(hit -> hit.kind() == CauseKind.HANG
                        || hit.signal() == Signals.ABORT
                        || (found.kind() == CauseKind.TIME_LIMIT
                                && hit.rule().firm()
                                && hit.position() + LINES.near() < found.position())
                        || hit.at().ordinal() < found.at().ordinal())
                .findFirst()
                .orElse(found));
    }

    /** No line names a cause: takes the most telling symptom, or a guess where that only says that the job failed. */
    private JobHit fromSymptoms() {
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
                .or(() -> first(hit ->
                                hit.role() == Role.WARNING && hit.hit().latest().uncaught())
                        .map(hit -> hit.as(
                                hit.rule().role(),
                                "The job failed, and this exception is the only error that it shows.")))
                .orElse(symptom);
    }

    private int telling(JobHit hit) {
        if (isStop(hit)) {
            boolean sameSignal = fatal.stream().anyMatch(other -> other.line() > 0 && isStop(other));
            return hit.signal() == Signals.NONE || (hit.line() == 0 && sameSignal) ? 1 : 2;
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

    /** A warning that brings about the kind of failure that followed, with no work done in between. */
    private boolean explains(JobHit warning, JobHit cause) {
        return warning.role() == Role.WARNING
                && cause.kind() != null
                && warning.rule().explains().contains(cause.kind())
                && (!warning.hit().outlived() || warning.kind() == CauseKind.NUMERICAL)
                && JobHit.BY_PLACE.compare(warning, cause) < 0;
    }
}
