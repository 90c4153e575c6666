package io.jobsift.analysis.diagnose;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.List;
import java.util.Optional;

/** Finds the first error of the job's own that a rule knows, among those that the job did not get over. */
final class OwnErrors {
    private final List<JobHit> fatal;
    private final Symptoms symptoms;
    private final Optional<JobHit> stop;

    OwnErrors(List<JobHit> fatal, Symptoms symptoms) {
        this.fatal = fatal;
        this.symptoms = symptoms;
        stop = fatal.stream()
                .filter(hit -> hit.isStop() && hit.role() == Role.CAUSE)
                .findFirst();
    }

    /** The job's own first error, told by its most specific line. */
    Optional<JobHit> first() {
        List<JobHit> own = fatal.stream().filter(this::isOwn).toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        JobHit earliest = own.get(0);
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
        if (Signals.fault(earliest.signal()) || !earliest.low()) {
            return Optional.of(earliest);
        }
        Optional<JobHit> specific = own.stream()
                .filter(hit -> !hit.low()
                        && earliest.shortlyBefore(hit, LINES.near())
                        && !missesWhatFailed(hit, earliest)
                        && !(earliest.at().uncaught()
                                && (Signals.fault(hit.signal())
                                        || (earliest.tone() == Tone.EXITED && hit.kind() == CauseKind.ENVIRONMENT))))
                .findFirst();
        return specific.or(() -> spelledOut(earliest))
                .or(() -> symptoms.guessBefore(earliest))
                .or(() -> Optional.of(earliest));
    }

    /** The step of the error was reported as failed, and the next one lacks what it should have made. */
    private boolean missesWhatFailed(JobHit later, JobHit error) {
        return later.kind() == CauseKind.ENVIRONMENT
                && fatal.stream()
                        .anyMatch(report -> report.role() == Role.CONSEQUENCE
                                && JobHit.BY_PLACE.compare(error, report) < 0
                                && JobHit.BY_PLACE.compare(report, later) < 0);
    }

    private boolean isOwn(JobHit hit) {
        if (hit.isStop()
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
        // A server logs a request's exception and serves on, until the scheduler stops it.
        if (stop.isPresent() && hit.tone() == Tone.LOGGED && hit.after().content() > LINES.near()) {
            return false;
        }
        if (hit.rule().survived() == null || hit.at().uncaught()) {
            return true;
        }
        // A job that the scheduler had to stop was running, so it had what it needed to start.
        if (stop.isPresent() && hit.kind() == CauseKind.ENVIRONMENT) {
            return false;
        }
        boolean outlasted = fatal.stream()
                .anyMatch(later -> later.role() == Role.CAUSE
                        && (later.rule().firm() || later.at().uncaught())
                        && !later.isStop()
                        && hit.shortlyBefore(later, Integer.MAX_VALUE));
        if (hit.ofSetup()) {
            return fatal.stream()
                    .noneMatch(other -> other.role() == Role.CAUSE
                            && (other.kind() != CauseKind.ENVIRONMENT
                                    || other.shortlyBefore(hit, LINES.wentOn())
                                    || ranBetween(hit, other))
                            && other.hit() != hit.hit()
                            && !other.rule().complaint());
        }
        return (hit.rule().survived() == Role.WARNING && !outlasted) || nearTheEnd(hit);
    }

    /** A program that printed much after a mishap in the script's preparations could start, whatever file it missed later. */
    private static boolean ranBetween(JobHit setup, JobHit later) {
        return setup.shortlyBefore(later, Integer.MAX_VALUE) && !setup.shortlyBefore(later, LINES.windingDown());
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
                .map(_hit -> symptoms.mostTelling());
    }
}
