package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Words that usually soften a failure, or name a quantity, do so only where they mean that. */
final class WordingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "** ERROR (read_header): too short a header in 'scan.img'",
                "table.zst : Decoding error (20) : bad block",
                "ERROR20: sequence 2 is unlike the first",
                "error trying to extend the heap",
                "Error in dsyev, info = 3.",
                "Error fetching the table, please try again later",
                "Failed to skip over the header",
                "Error. The order takes 1, 2 or 3",
                "Validation error: the field is required",
                "Error: 0 sequences in the input",
                "Exiting on error",
                "Failed after 3 retries",
                "Missing value for the option --in",
                "2 error(s) detected"
            })
    void anErrorCountsWhateverElseItSays(String line) {
        assertThat(answer("mesher 2.1\n" + line + "\nDone.\n", 0)).matches("(INVALID|SUSPECT) \\S+ 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "error (rms) = 0.013",
                "Validation error: 0.21",
                "Standard error: /scratch/job.err",
                "Truncated genes = false",
                "Attempted 265 steps, 0.00% steps failed.",
                "Please check out/fit.log for full information."
            })
    void aQuantityASettingOrAPointerIsNoError(String line) {
        assertThat(answer("mesher 2.1\n" + line + "\nDone.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void aWarningThatComplainsCountsAsTheLastWordsOfAJobThatDidNothing() {
        String warning = "warning: the goal main failed\n";

        assertThat(answer("planner 1.4\n" + warning + "Done.\n", 0)).isEqualTo("SUSPECT application 2");
        assertThat(answer(steps(90, 100) + warning + "Done.\n", 0)).isEqualTo("VALID");
    }

    @Test
    void workAfterAComplaintOfDamagedInputDoesNotDismissIt() {
        assertThat(answer(steps(1, 50) + "The data stream is incomplete: expected 900 bytes\n" + steps(51, 100), 0))
                .isEqualTo("SUSPECT application 51");
    }

    @Test
    void neitherANumberInAFilesNameNorAFrameOfPerlIsWork() {
        String log = """
                Reading frame2.fits
                Reading frame3.fits
                frame3.fits not found: No such file or directory at Fits.pm line 42.
                \tFits::read("frame3.fits") called at stack.pl line 3
                Done.
                """;

        assertThat(answer(log, 0)).isEqualTo("INVALID environment 3");
    }
}
