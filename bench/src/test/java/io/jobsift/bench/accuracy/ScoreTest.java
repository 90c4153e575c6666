package io.jobsift.bench.accuracy;

import static io.jobsift.schemas.CauseKind.CRASH;
import static io.jobsift.schemas.CauseKind.STORAGE;
import static io.jobsift.schemas.Verdict.INVALID;
import static io.jobsift.schemas.Verdict.SUSPECT;
import static io.jobsift.schemas.Verdict.UNKNOWN;
import static io.jobsift.schemas.Verdict.VALID;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreTest {
    private static final Job FAILED = job("""
            {"verdict": ["INVALID"], "cause": ["storage"], "cause_lines": [["logs/a.err", 7]], "ended": "failed"}""");
    private static final Job FINISHED = good("finished");

    @Test
    void aFailedJobIsRightOnlyIfVerdictCauseAndLineAllAre() {
        assertThat(grade(FAILED, invalid(STORAGE, "/copies/a.err", 7)).mistakes())
                .isEmpty();
        assertThat(grade(FAILED, invalid(CRASH, "a.err", 7)).mistakes())
                .containsExactly("cause crash, wanted [storage]");
        assertThat(grade(FAILED, invalid(STORAGE, "a.out", 7)).mistakes())
                .containsExactly("line a.out:7, wanted [a.err:7]");
        assertThat(grade(FAILED, plain(UNKNOWN)).mistakes()).hasSize(3);
    }

    @Test
    void aFailedJobThatPassesOnceItsScriptExitsWithZeroIsAFalseValid() {
        Grade grade = new Grade(FAILED, invalid(STORAGE, "a.err", 7), plain(VALID), true);

        assertThat(FAILED.label().needsTrialWithZero()).isTrue();
        assertThat(grade.falseValid()).isTrue();
        assertThat(grade.mistakes()).containsExactly("VALID if the script exits with 0");
    }

    @Test
    void howAGoodJobEndedDecidesBetweenValidAndUnknown() {
        assertThat(FINISHED.label().acceptedVerdicts()).containsExactly(VALID);
        assertThat(good("unclear").label().acceptedVerdicts()).containsExactly(VALID, UNKNOWN);
        assertThat(good("cut-off").label().acceptedVerdicts()).containsExactly(UNKNOWN);
    }

    @Test
    void aMissingReportOrAnExitStatusThatContradictsTheVerdictIsWrong() {
        assertThat(grade(FINISHED, new Answer.None("it crashed")).mistakes()).hasSize(1);
        assertThat(grade(FINISHED, new Answer.Given(VALID, 20, null)).mistakes())
                .hasSize(1);
    }

    @Test
    void countsJobsiftAndGrepOverTheSameJobs() {
        Job arguable = job("""
                {"verdict": ["VALID", "SUSPECT"], "cause": [], "cause_lines": [], "exit_code": 0}""");
        Score score = new Score(List.of(
                grade(FAILED, plain(VALID)),
                flaggedByGrep(FAILED, invalid(STORAGE, "a.err", 7)),
                flaggedByGrep(FINISHED, plain(VALID)),
                grade(FINISHED, plain(SUSPECT)),
                grade(FINISHED, plain(UNKNOWN)),
                flaggedByGrep(arguable, plain(SUSPECT))));

        assertThat(score.summary().lines())
                .containsExactly(
                        "  jobsift  3/6 right (50%), 1 false VALID, 1 false alarms on 4 good jobs,"
                                + " 1 of 3 finished jobs UNKNOWN",
                        "  grep     misses 1 of 2 failed jobs, 1 false alarms on 4 good jobs");
    }

    private static Job good(String ended) {
        return job("{\"verdict\": [\"VALID\"], \"cause\": [], \"cause_lines\": [], \"ended\": \"" + ended + "\"}");
    }

    private static Job job(String label) {
        return new Job("job", List.of(), Json.read(label.getBytes(UTF_8), Label.class));
    }

    private static Answer plain(Verdict verdict) {
        return new Answer.Given(verdict, verdict.exitStatus(), null);
    }

    private static Answer invalid(CauseKind kind, String source, int line) {
        return new Answer.Given(INVALID, INVALID.exitStatus(), new Answer.Cause(kind, source, line, null));
    }

    private static Grade grade(Job job, Answer answer) {
        return new Grade(job, answer, answer, false);
    }

    private static Grade flaggedByGrep(Job job, Answer answer) {
        return new Grade(job, answer, answer, true);
    }
}
