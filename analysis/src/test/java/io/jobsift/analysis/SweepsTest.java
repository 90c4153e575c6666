package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.checkFiles;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One run of many goes wrong, and the good runs after it dismiss nothing. */
final class SweepsTest {
    private static final String RUNS = "Threads used 4\nTime: 0.31 s\n".repeat(150);

    private static String amidRuns(String line) {
        return answer(RUNS + line + "\n" + RUNS + "Done.\n", 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            value = {
                "Results are NOT correct for the tiled kernel. ¦ numerical",
                "Serial and parallel results differ ¦ numerical",
                "Mismatch at index 12: expected 3.0, got 4.0 ¦ numerical",
                "Residual check failed ¦ numerical",
                "Result = FAIL ¦ application",
                "This run FAILED (difference of 0.04%) ¦ application",
                "the reader could not access peaks.bed ¦ application",
                "Run 3 crashed ¦ application",
                "Number of processes must be a perfect square ¦ application",
                "Not converged for beta = 21.5 ¦ numerical",
                "CFL condition violated ¦ numerical",
                "Kernel launch failed ¦ gpu",
                "Walltime exceeded, stopping early ¦ time-limit"
            })
    void aRunThatWentWrongStillCounts(String line, String kind) {
        assertThat(amidRuns(line)).isEqualTo("SUSPECT " + kind + " 301");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Results are correct for the tiled kernel.",
                "0 samples failed",
                "Estimating missing model parameters",
                "the reader could not access the cache peaks.bin",
                "Mismatch score greater than cutoff (2)      0",
                "Error for N=100 is 0.001",
                "PIMPLE: not converged within 3 iterations",
                "Convergence not reached yet!",
                "the checksum does not match; downloading the file again",
                "TensorBoard caught SIGTERM; exiting..."
            })
    void aRoutineLineDoesNot(String line) {
        assertThat(amidRuns(line)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mesher: error in input file at line 1002",
                "grid.cnf:100: trailing 0 missing",
                "Model 'K80' unknown, or does not fit the alphabet."
            })
    void theNextRunsDoNotDismissAComplaintThatIsSignedOrReadsLikeARefusal(String line) {
        assertThat(amidRuns(line)).isEqualTo("SUSPECT application 301");
    }

    @Test
    void aShareOfPartsThatFailedCountsUnlessItIsNone() {
        assertThat(amidRuns("run.pl: 3 / 20 failed, log is in exp/log/decode.*.log"))
                .isEqualTo("SUSPECT application 301");
        assertThat(amidRuns("Missing predictions for 0 questions")).isEqualTo("VALID");
    }

    @Test
    void anotherFilesGoodEndDoesNotDismissAComplaintAboutANamedFile() {
        String complaint = "index: the data is not compressed, cannot index: calls/a.vcf\n";

        assertThat(answer(checkFiles(0, "a.err", complaint, "a.out", RUNS + "Analysis complete\n")))
                .startsWith("SUSPECT");
    }

    @Test
    void runsOfOneRankAreNoLoneCopiesInAStudyThatGoesOnToMore() {
        String alone = "world size: 1\nsize 200\nworld size: 1\nsize 400\n";

        assertThat(answer(alone + "world size: 2\nsize 200\n", 0)).isEqualTo("VALID");
        assertThat(answer("Starting 2 processes\n" + alone, 0)).isEqualTo("SUSPECT launcher 2");
    }

    @Test
    void anErrorCountsThoughItMentionsWhatARuleTakesNoteOf() {
        assertThat(amidRuns("ERROR: the model cannot be placed with CUDA_VISIBLE_DEVICES=0"))
                .startsWith("SUSPECT");
        assertThat(amidRuns("ERROR: the grid does not divide among 7 ranks")).startsWith("SUSPECT");
    }
}
