package io.jobsift.analysis.diagnose;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;

import io.jobsift.analysis.diagnose.facts.JobHit;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    public static Optional<JobHit> among(RuleSet rules, List<JobHit> hits) {
        return new CauseRanking(hits).choose(rules);
    }

    private Optional<JobHit> choose(RuleSet rules) {
        MessageStart start = new MessageStart(rules, all);
        if (fatal.isEmpty()) {
            return WarningRanking.first(all).map(start::of);
        }
        Symptoms symptoms = new Symptoms(all, fatal);
        JobHit cause = first(this::fromOutside)
                .or(new OwnErrors(fatal, symptoms)::first)
                .or(this::stopped)
                .orElseGet(symptoms::mostTelling);
        return first(hit -> explains(hit, cause))
                .or(() -> killedBefore(cause))
                .or(() -> Optional.of(start.of(errorBefore(cause).orElse(cause))));
    }

    /** A file or program that is missing soon after an error, with no work between, is what the earlier step did not make. */
    private Optional<JobHit> errorBefore(JobHit missing) {
        if (missing.kind() != CauseKind.ENVIRONMENT
                || missing.rule().guess()
                || missing.rule().survived() == null
                || missing.ofSetup()) {
            return Optional.empty();
        }
        return fatal.stream()
                .filter(hit -> hit.rule().guess()
                        && !hit.rule().complaint()
                        && hit.position() + LINES.lastWords() < missing.position()
                        && hit.shortlyBefore(missing, LINES.windingDown()))
                .findFirst();
    }

    /** A shell reports a kill when the step is over, so an error after that is the next step's. */
    private Optional<JobHit> killedBefore(JobHit error) {
        return fatal.stream()
                .findFirst()
                .filter(hit -> hit.kind() == CauseKind.HOST_MEMORY
                        && hit.rule().specificity() == Specificity.HIGH
                        && hit.shortlyBefore(error, Integer.MAX_VALUE)
                        && (error.kind() == CauseKind.ENVIRONMENT || error.kind() == CauseKind.APPLICATION));
    }

    private Optional<JobHit> first(Predicate<JobHit> test) {
        return all.stream().filter(test).findFirst();
    }

    private boolean fromOutside(JobHit hit) {
        if (hit.role() != Role.CAUSE || hit.rule().specificity() != Specificity.HIGH || hit.isStop()) {
            return false;
        }
        // On a shared host the OOM killer may have struck another job: this one must have lost a process to it.
        return !hit.source().kernel
                || hit.kind() != CauseKind.HOST_MEMORY
                || fatal.stream().anyMatch(other -> other.signal() == Signals.KILL);
    }

    private Optional<JobHit> stopped() {
        List<JobHit> stops = fatal.stream()
                .filter(hit -> hit.isStop() && hit.role() == Role.CAUSE && hit.signal() == Signals.NONE)
                .toList();
        Optional<JobHit> stop = stops.stream()
                .min(Comparator.comparing((JobHit hit) -> hit.kind() != CauseKind.TIME_LIMIT)
                        .thenComparing(JobHit::low));
        return stop.map(found -> fatal.stream()
                .filter(hit -> hit.role() == Role.CONSEQUENCE
                        && !hit.isStop()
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

    /** A warning that brings about the kind of failure that followed, with no work done in between. */
    private boolean explains(JobHit warning, JobHit cause) {
        return warning.role() == Role.WARNING
                && cause.kind() != null
                && warning.rule().explains().contains(cause.kind())
                && (!warning.hit().outlived() || warning.kind() == CauseKind.NUMERICAL)
                && JobHit.BY_PLACE.compare(warning, cause) < 0;
    }
}
