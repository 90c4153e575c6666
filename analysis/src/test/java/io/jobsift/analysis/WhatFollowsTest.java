package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the lines after an error make of it. They may be its details, its consequence or another program's. */
class WhatFollowsTest {
    @Test
    void anErrorThatSomeOutputFollowsFailsTheJobOnlyIfItGivesUp() {
        String output = "Kind of run: test\nLayers: three\nPolicy: greedy\nSeed: fixed\nQueue: short\n";

        assertThat(answer("ERROR: the plugin is too old\n" + output, null)).isEqualTo("SUSPECT application 1");
        assertThat(answer("FATAL: the plugin is too old\n" + output, null)).isEqualTo("INVALID application 1");
    }

    @Test
    void aLineThatExcusesAnExceptionDoesNotExcuseOneThatEndedTheProgram() {
        String log = "Trial 4 failed with value None.\n"
                + Logs.exited("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB");

        assertThat(answer(log + "Finished : Tue Mar 10 09:12:44 UTC 2026\n", 0)).isEqualTo("INVALID gpu-memory 5");
    }

    @Test
    void theNextProgramsWorkDoesNotExcuseAnExceptionThatIsOftenHarmless() {
        String died = Logs.traceback("", "wandb.errors.UsageError: api_key not configured (no-tty). call wandb.login");

        assertThat(answer(died + steps(1, 100), 0)).startsWith("SUSPECT");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*Error* while writing out/stack.fits",
                "write: error opening output file: `out/sums.txt'.",
                "outline: mask.pbm: file format not recognized",
                "Parse error near line 1: no such table: plots",
                "Cannot resume: the restart file is truncated",
                "Cannot load the checkpoint: unexpected end of file"
            })
    void theNextProgramsWorkDoesNotExcuseAnErrorAboutAFile(String error) {
        assertThat(answer(error + "\n" + "a b\n".repeat(300) + steps(1, 100), 0))
                .startsWith("SUSPECT");
    }

    @Test
    void workExcusesACheckpointThatIsNotThere() {
        assertThat(answer("Cannot open the checkpoint run/last.pt\n" + steps(1, 100), 0))
                .isEqualTo("VALID");
    }

    @Test
    void aComplaintWithinAPythonWarningIsPartOfIt() {
        String first = "fit.py:3: UserWarning: Some keys are absent.\n";
        String complaint = "For this frame the following metadata is missing: height\n";
        String last = "  warnings.warn(text)\n";

        assertThat(answer(first + complaint + last, 0)).isEqualTo("VALID");
        assertThat(answer(first + last + complaint + first + last, 0)).endsWith("application 3");
        assertThat(answer(first + complaint + "[0.25]\n", 0)).endsWith("application 2");
        assertThat(answer(first + complaint + "[astropy.io.fits]\n", 0)).isEqualTo("VALID");
        assertThat(answer(first + complaint, 0)).endsWith("application 2");
        assertThat(answer(first + complaint + last + complaint, 0)).doesNotStartWith("VALID");
        assertThat(answer(first + "They are:\nwidth\ndepth\nunit\n" + complaint + last, 0))
                .isEqualTo("VALID");
    }

    @Test
    void aFileThatCouldNotBeReadIsWhyTheProgramCrashedRightAfter() {
        String crash = "job.sh: line 9:  4410 Segmentation fault      ./remap\n";

        assertThat(answer("Cannot read the image frame.fits\n" + crash, 0)).endsWith(" 1");
        assertThat(answer("Cannot tell the number of steps\n" + crash, 0)).isEqualTo("INVALID crash 2");
    }

    @Test
    void aProgramsLastLineEndsTheMessageThatHidesLines() {
        String ended = """
                 The archive entry for this job was punched.
                 TO ERR IS HUMAN, AND FAILURE IS FATAL.
                 Normal termination of Gaussian 16 at Mon Jan  5 10:00:00 2026.
                """;

        assertThat(answer(ended, 0)).isEqualTo("VALID");
        assertThat(answer(ended + "ERROR: the order is seven\n", 0)).endsWith("application 4");
    }

    @Test
    void theRulerBelowAHelpMessageOpensNoBox() {
        String ruler = "-".repeat(74) + "\n";
        String box = ruler + "A process has executed an operation involving a call to the\n"
                + "\"fork()\" system call to create a child process.\n" + ruler;
        String folded =
                "[cn1:5118] 3 more processes have sent help message help-opal-runtime.txt / opal_init:warn-fork\n";

        assertThat(answer(box + box + folded + "Done.\n", 0)).isEqualTo("VALID");
        assertThat(answer(box + folded + "mesher: the order must be a positive integer\nDone.\n", 0))
                .endsWith("application 6");
    }

    @Test
    void aNumberedRunTimeErrorIsNotDismissedByItsDetails() {
        String log =
                "Run-time error 102\nFile count.icn; Line 6\nnumeric expected\nTraceback:\nmain()\ncount()\nDone.\n";

        assertThat(answer(log, 0)).matches("(SUSPECT|INVALID) application 1");
    }

    @Test
    void anInstalledScriptIsTheProgramAndAnInstalledModuleIsNot() {
        String died = """
                Traceback (most recent call last):
                  File "/opt/env/site-packages/grids/%s.py", line 8, in <module>
                    main()
                KeyError: 'solver'
                """;

        assertThat(answer(died.formatted("script/solve") + steps(1, 100), 0)).isEqualTo("INVALID application 4");
        assertThat(answer(died.formatted("plugins") + steps(1, 100), 0)).isEqualTo("VALID");
    }
}
