package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.steps;
import static io.jobsift.analysis.Logs.traceback;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.schemas.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class VerdictTest {
    @Test
    void silenceIsNotSuccess() {
        assertThat(answer("", null)).isEqualTo("UNKNOWN");
        assertThat(answer(steps(1, 5), null)).isEqualTo("UNKNOWN");
        assertThat(answer("", 0)).isEqualTo("VALID");
        assertThat(answer("", 3)).isEqualTo("INVALID application null");
    }

    @Test
    void aFinishLineStandsInForTheStatusUnlessWorkFollowsIt() {
        assertThat(answer(steps(1, 3) + "Total wall time: 0:00:07\n", null)).isEqualTo("VALID");
        assertThat(answer("Total wall time: 0:00:07\n" + steps(1, 3), null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aFinishLineDoesNotSpeakForWhatComesLongAfterIt() {
        String finished = steps(1, 3) + "Total wall time: 0:00:07\n";
        String error = "ERROR: cannot read block 3\n";

        assertThat(answer(finished + error, null)).isEqualTo("SUSPECT application 5");
        assertThat(answer(finished + "a frame is stored\n".repeat(120) + error, null))
                .isEqualTo("INVALID application 125");
        assertThat(answer(finished + "a frame is stored\nits size is known\n".repeat(10), null))
                .isEqualTo("VALID");
        assertThat(answer(finished + "a frame is stored\n".repeat(20), null)).isEqualTo("UNKNOWN");
        assertThat(answer(finished + "a frame is stored\nits size is known\n".repeat(50), null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void theEndingComesFromTheLogWhenNoneIsGiven() {
        assertThat(check("\tExit status: 0\n", null).verdict()).isEqualTo(Verdict.VALID);
        assertThat(check("Command exited with non-zero status 3\n", null).exitCode())
                .isEqualTo(3);
        assertThat(check("Command terminated by signal 11\n\tExit status: 0\n", null)
                        .exitCode())
                .isNull();
    }

    @Test
    void theSchedulersStateOutranksAStatusOfZero() {
        JobFacts facts = JobFacts.ended(Logs.JOB, new Ending(0, null, SchedulerState.Kind.TIMEOUT.state(), null), null);

        assertThat(answer(Engine.builtIn().judge(facts, List.of()))).isEqualTo("INVALID time-limit null");
    }

    @Test
    void aJobWithMissingLinesIsNeverValid() {
        JobFacts facts = new JobFacts(
                Logs.JOB,
                JobInfo.NONE,
                JobState.ENDED,
                true,
                Ending.ofExitCode(0),
                List.of(new Missing.Unread("a gap")),
                null,
                List.of());

        assertThat(answer(Engine.builtIn().judge(facts, List.of()))).isEqualTo("UNKNOWN");
    }

    @Test
    void successWordsAndStatusZeroDoNotUndoAFatalError() {
        assertThat(answer(steps(1, 2) + traceback("", "KeyError: 'lr'") + "all done\n", 0))
                .isEqualTo("INVALID application 6");
        assertThat(answer("free(): invalid pointer\n" + steps(1, 9), 0)).isEqualTo("INVALID crash 1");
    }

    @Test
    void anErrorThatWasOutlivedDiffersFromLastWords() {
        assertThat(answer(traceback("", "KeyError: 'lr'") + steps(98, 100), 0)).isEqualTo("SUSPECT application 4");
        assertThat(answer(traceback("", "KeyError: 'lr'") + steps(1, 3), 0)).isEqualTo("INVALID application 4");
        assertThat(answer("upload failed, retrying\n" + traceback("", "TimeoutError: no answer") + steps(1, 100), 0))
                .isEqualTo("VALID");
        assertThat(answer("Exception ignored in: <function A.__del__>\n" + traceback("", "KeyError: 1"), 0))
                .isEqualTo("VALID");
    }

    @Test
    void anotherRanksWorkDoesNotShowThatAnErrorWasOutlived() {
        String others = steps(1, 30).replace("step", "[rank0]: step");

        assertThat(answer(traceback("[rank1]: ", "KeyError: 'lr'") + others, 0)).isEqualTo("INVALID application 4");
    }

    @Test
    void resultsThatTurnToNanAndStaySoAreInvalid() {
        assertThat(answer(steps(1, 2) + "step 3/100 loss nan\nstep 4/100 loss nan\n", 0))
                .isEqualTo("INVALID numerical 3");
        assertThat(answer(steps(1, 2) + "step 3/100 loss nan\n" + steps(4, 6), 0))
                .isEqualTo("SUSPECT numerical 3");
        assertThat(answer("step 1 grad_norm inf\nstep 2 grad_norm 1.5\n", 0)).isEqualTo("VALID");
        assertThat(answer("step 1 grad_norm 2.0\nstep 2 grad_norm nan\nstep 3 grad_norm nan\n", 0))
                .isEqualTo("INVALID numerical 2");
        assertThat(answer("step 1 | number of nan iterations: 0 | NaN count: 0\n", 0))
                .isEqualTo("VALID");
    }

    @Test
    void echoedScriptsAndSourceAreNotEvents() {
        String log = """
                + grep -c "Segmentation fault" old.log
                  if (!p) { fprintf(stderr, "Error: out of memory\\n"); abort(); }
                echo "CUDA out of memory"
                # LSBATCH: User input
                test -s out || die No space left on device
                ------------------------------------------------------------
                """;

        assertThat(check(log, 0).findings()).isEmpty();
    }

    @Test
    void aMessageThatQuotesAStatementIsStillAnEvent() {
        assertThat(answer("alloc.c:9: Cannot allocate memory in grow(n);\n", 1)).isEqualTo("INVALID host-memory 1");
    }

    @Test
    void aRequeuedJobThatFinishesIsSuspect() {
        String log = steps(1, 3)
                + "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T10:00:00 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***\n"
                + steps(2, 6);

        assertThat(answer(log, 0)).isEqualTo("SUSPECT node-failure 4");
        assertThat(answer(log, null)).isEqualTo("INVALID node-failure 4");
    }

    @Test
    void noAmountOfNoiseCrowdsOutAFatalFinding() {
        String everyHarmlessLine = Engine.builtIn().rules().stream()
                .filter(rule -> rule.role() == Role.NOISE || rule.role() == Role.NOTE || rule.role() == Role.FINISH)
                .flatMap(rule -> rule.examples().stream())
                .collect(Collectors.joining("\n", "", "\n"));

        assertThat(check(everyHarmlessLine + "\n".repeat(500) + "*** stack smashing detected ***: terminated\n", 0)
                        .verdict())
                .isEqualTo(Verdict.INVALID);
    }

    @Test
    void resultsThatGrowWithoutBoundAreInvalidAndACounterIsNot() {
        assertThat(answer("1 0.5 1.0\n2 0.6 1.1\n3 0.7 4.0e+05\n4 9.1 3.0e+11\n5 88.0 7.0e+23\n", 0))
                .isEqualTo("INVALID numerical 3");
        assertThat(answer(
                        "step 1 flops 1.0e+15\nstep 2 flops 2.0e+15\nstep 3 flops 3.0e+15\nstep 900 flops 9.0e+17\n",
                        0))
                .isEqualTo("VALID");
    }

    @Test
    void anUnknownErrorAfterTheWorkIsDoneDiffersFromOneInItsPlace() {
        assertThat(answer(steps(99, 100) + "results written\nERROR: cannot close the display\n", 0))
                .isEqualTo("SUSPECT application 4");
        assertThat(answer(steps(1, 2) + "ERROR: cannot read block 3\n", 0)).isEqualTo("INVALID application 3");
        assertThat(answer("ERROR: cannot read block 3\n", 0)).isEqualTo("INVALID application 1");
    }

    @Test
    void anExceptionThatEndsOnlyAThreadIsAWarning() {
        assertThat(answer(steps(1, 2) + "Exception in thread uploader:\n" + traceback("", "KeyError: 1"), 0))
                .isEqualTo("SUSPECT application 7");
    }

    @Test
    void anInfinityInATablesFirstRowIsOnlyALackOfSomethingToCompare() {
        String heading = "cycle energy change\n";
        String rows = "2 -67.3 0.5 0.2 ok\n3 -67.4 0.1 0.2 ok\n";

        assertThat(answer(heading + "1 -66.8 0.3 inf\n" + rows, 0)).isEqualTo("VALID");
        String good = "cell\nface\n" + heading + "1 -66.8 0.3 0.1\n" + rows;
        assertThat(answer(good.repeat(9) + good.replace("0.3 0.1", "0.3 inf").repeat(2), 0))
                .doesNotStartWith("VALID");
        assertThat(answer(heading + rows + "4 -67.5 0.3 inf\n", 0)).isEqualTo("INVALID numerical 4");
        assertThat(answer(heading + "1 -66.8 0.3 inf\n2 -66.9 0.3 inf\n", 0)).isEqualTo("INVALID numerical 2");
    }

    @Test
    void aStepThatWasToldToStopCountsThoughTheScriptWentOn() {
        String stopped = "job.sh: line 5:  57 Terminated              %s\n" + steps(1, 100);

        assertThat(answer(stopped.formatted("./solve run3.ini"), 0)).isEqualTo("SUSPECT cancelled 1");
        assertThat(answer(stopped.formatted("redis-server --port 7000"), 0)).isEqualTo("VALID");
    }

    @Test
    void aFallBackOnOneStreamIsBorneOutByWorkOnTheOther() {
        String errors = "the fast kernel could not be built\nFalling back to the plain kernel\n";

        assertThat(answer(Logs.checkFiles(0, "a.err", errors, "a.out", steps(1, 100))))
                .isEqualTo("VALID");
        assertThat(answer(Logs.checkFiles(0, "a.err", errors, "a.out", "hello\n")))
                .doesNotStartWith("VALID");
    }

    @Test
    void tensorFlowWithoutAGpuIsDoubtfulOnlyOnAHostThatHasADriver() {
        String noGpu = "E cuda_driver.cc:271] failed call to cuInit: UNKNOWN ERROR (303)\n";
        String noDriver = "I cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (n7)\n";

        assertThat(answer(noGpu + steps(91, 100), 0)).isEqualTo("SUSPECT environment 1");
        assertThat(answer(noGpu + noDriver + steps(91, 100), 0)).isEqualTo("VALID");
    }
}
