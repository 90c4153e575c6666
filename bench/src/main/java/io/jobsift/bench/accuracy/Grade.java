package io.jobsift.bench.accuracy;

import static io.jobsift.schemas.Verdict.INVALID;
import static io.jobsift.schemas.Verdict.SUSPECT;
import static io.jobsift.schemas.Verdict.VALID;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One job's answers beside its label. The job is right when its verdict, its cause and its cause's line all are.
 *
 * @param withZero the answer when told that the script exited with 0, or the same answer if that was not tried
 */
record Grade(Job job, Answer answer, Answer withZero, boolean grepFlags) {
    private static final Answer.Cause NO_CAUSE = new Answer.Cause(null, null, 0, null);

    List<String> mistakes() {
        for (Answer each : List.of(answer, withZero)) {
            if (each instanceof Answer.None none) {
                return List.of("no report: " + none.reason());
            }
        }
        Answer.Given given = (Answer.Given) answer;
        List<String> mistakes = new ArrayList<>();
        verdictMistake(given).ifPresent(mistakes::add);
        if (given.verdict() == SUSPECT
                || given.verdict() == INVALID
                || !job.label().good()) {
            mistakes.addAll(causeMistakes(Objects.requireNonNullElse(given.cause(), NO_CAUSE)));
        }
        return mistakes;
    }

    boolean falseValid() {
        return (answer.is(VALID) || withZero.is(VALID))
                && !job.label().acceptedVerdicts().contains(VALID);
    }

    boolean falseAlarm() {
        return job.label().good()
                && Stream.of(SUSPECT, INVALID)
                        .anyMatch(alarm ->
                                answer.is(alarm) && !job.label().verdict().contains(alarm));
    }

    private Optional<String> verdictMistake(Answer.Given given) {
        Verdict verdict = given.verdict();
        if (!job.label().acceptedVerdicts().contains(verdict)) {
            return Optional.of(verdict + ", wanted " + job.label().acceptedVerdicts());
        }
        if (given.exitStatus() != verdict.exitStatus()) {
            return Optional.of(verdict + " with exit status " + given.exitStatus());
        }
        return falseValid() ? Optional.of("VALID if the script exits with 0") : Optional.empty();
    }

    private List<String> causeMistakes(Answer.Cause cause) {
        Label label = job.label();
        List<String> mistakes = new ArrayList<>();
        CauseKind kind = cause.kind();
        if (!label.cause().isEmpty() && (kind == null || !label.cause().contains(kind))) {
            mistakes.add("cause " + (kind == null ? "none" : kind.label()) + ", wanted "
                    + label.cause().stream().map(CauseKind::label).toList());
        }
        Place place = new Place(Objects.requireNonNullElse(cause.source(), ""), cause.line());
        if (!label.causeLines().isEmpty() && !label.causeLines().contains(place)) {
            mistakes.add("line " + (cause.source() == null ? "none" : place) + ", wanted "
                    + label.causeLines().stream().limit(4).toList());
        }
        String advice = Objects.requireNonNullElse(cause.advice(), "");
        if (label.advice() != null && !advice.contains(label.advice())) {
            mistakes.add("advice lacks \"" + label.advice() + "\"");
        }
        return mistakes;
    }
}
