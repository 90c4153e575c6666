package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.checkFiles;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Report;
import org.junit.jupiter.api.Test;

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
}
