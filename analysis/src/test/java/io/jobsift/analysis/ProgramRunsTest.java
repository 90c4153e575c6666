package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.checkFiles;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs whose first and last words a rule knows. */
final class ProgramRunsTest {
    private static final String START = "Program PWSCF v.7.2 starts on  3Mar2025 at  9:10: 2\n";
    private static final String END = "JOB DONE.\n";
    private static final String ERROR = "Error: cannot use the old charge\n";

    @Test
    void oneThatNeverReportsItsEndIsNotValidWhateverTheScriptSays() {
        String log = START + steps(1, 100) + "Total time: 12.5 s\nDone.\n";

        Report unknown = check(log, null);
        assertThat(answer(unknown)).isEqualTo("UNKNOWN");
        assertThat(unknown.summary()).contains("began at line 1 never reported its end");
        assertThat(answer(log + "finished with exit code 0\n", null)).isEqualTo("UNKNOWN");
        assertThat(answer(log, 0)).isEqualTo("SUSPECT application 1");
        assertThat(check(log, 0).cause().rule()).isEqualTo("progress.no-end");
    }

    @Test
    void anEarlierRunsEndDoesNotCloseALaterOne() {
        assertThat(answer(START + END + START + END, 0)).isEqualTo("VALID");
        assertThat(answer(START + END + START + "Done.\n", 0)).isEqualTo("SUSPECT application 3");
    }

    @Test
    void itsEndMayBeInAnotherFile() {
        assertThat(answer(checkFiles(0, "job.err", START, "job.out", END))).isEqualTo("VALID");
    }

    @Test
    void anUnknownErrorIsDismissedOnlyIfTheSameRunWorkedOnAndEnded() {
        assertThat(answer(START + ERROR + steps(1, 100) + END, 0)).isEqualTo("VALID");
        assertThat(answer(ERROR + START + steps(1, 100) + END, 0)).isEqualTo("SUSPECT application 1");
        assertThat(answer(START + ERROR + START + steps(1, 100) + END, 0)).isEqualTo("SUSPECT application 2");
        assertThat(answer(START + steps(1, 100) + ERROR + END, 0)).endsWith("application 102");
        assertThat(answer(START + "Error: cannot write the charge\n" + steps(1, 100) + END, 0))
                .isEqualTo("SUSPECT storage 2");
    }

    @Test
    void aMereComplaintIsDismissedIfTheSameRunEnded() {
        String complaint = "the old charge cannot be reused\n";
        assertThat(answer(START + steps(1, 100) + complaint + "writing\n" + END, 0))
                .isEqualTo("VALID");
        assertThat(answer(START + steps(1, 100) + END + complaint, 0)).endsWith("application 103");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "the cell is too small",
                "the guess could not use symmetry",
                "# missing coefficients are invalid here, and cannot be mixed"
            })
    void aKnownProgramThatReportsItsEndDidNotStopForAComplaint(String line) {
        assertThat(answer("Welcome to Q-Chem\n" + line + "\n* Thank you very much for using Q-Chem. *\n", 0))
                .isEqualTo("VALID");
        assertThat(answer("Welcome to Q-Chem\n" + line + "\nDone.\n", 0)).matches("(SUSPECT|INVALID) .*");
    }

    @Test
    void aRecentLammpsThatIsCutBetweenTwoRunsHasNotEnded() {
        String run = "Loop time of 12.5 on 4 procs for 100 steps with 40 atoms\nDangerous builds = 0\n";

        assertThat(answer("LAMMPS (2 Aug 2023)\n" + run, null)).isEqualTo("UNKNOWN");
        assertThat(answer("LAMMPS (2 Aug 2023)\n" + run + "Total wall time: 0:00:13\n", null))
                .isEqualTo("VALID");
        assertThat(answer("LAMMPS (1 Feb 2014)\n" + run, null)).isEqualTo("VALID");
    }

    @Test
    void theQuotationAtGaussiansEndIsNoError() {
        assertThat(answer(
                        "PG=C1\\\\@\n\n FAILURE: A STEP THAT CANNOT BE SKIPPED.\n Normal termination of Gaussian 16\n",
                        0))
                .isEqualTo("VALID");
    }

    @Test
    void dynamicsAreMeantToUseAllTheirSteps() {
        String limit = "The maximum number of steps has been reached.\n";

        assertThat(answer(limit + "End of molecular dynamics calculation\nJOB DONE.\n", 0))
                .isEqualTo("VALID");
        assertThat(answer(limit + "End of BFGS Geometry Optimization\nJOB DONE.\n", 0))
                .startsWith("SUSPECT");
    }

    @Test
    void theEndOfAStageIsNotThatOfItsProgram() {
        String stage = "-- Starting 'meryl' concurrent execution on Monday\n-- Finished on Monday (83 seconds)\n";

        assertThat(answer(stage, null)).isEqualTo("UNKNOWN");
        assertThat(answer(stage + "-- Bye.\n", null)).isEqualTo("VALID");
    }
}
