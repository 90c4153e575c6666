package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program that stops in unknown words, in a script that goes on and exits with 0. */
final class LastWordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "reader: cycle 1 not closed",
                "step 12: value 3.5 out of range",
                "batch 7: size mismatch, 32 vs 16",
                "time = 12.5 particle 7 is outside the range"
            })
    void aComplaintThatNamesItsStepIsNoProgress(String line) {
        assertThat(answer("Reading the grid\n" + line + "\nDone.\n", 0)).isEqualTo("SUSPECT application 2");
        assertThat(answer(steps(1, 100) + line + "\nDone.\n", 0)).isEqualTo("SUSPECT application 101");
    }

    @Test
    void wordsThatEveryStepPrintsAreNoComplaint() {
        String log = "step 1: no overlap found\nstep 2: no overlap found\nstep 3: no overlap found\nDone.\n";

        assertThat(answer(log, 0)).isEqualTo("VALID");
    }

    @Test
    void theReasonComesBeforeTheBannerOfAUsageMessage() {
        String log =
                "Unknown meshing mode: 5\n\nmesher: it makes meshes\n\nVersion: 1.4\n\nUsage: mesher [options] <in>\n";

        assertThat(answer(log, 0)).endsWith("application 1");
    }
}
