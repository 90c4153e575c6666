package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A count that stops short puts a job in doubt, although its script exited with 0. */
final class ShortCountsTest {
    private static final String EPOCH = "Epoch %d/50 loss 0.25\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Epoch %d/50\n28s - loss: 0.79 - acc: 0.51\n",
                "Epoch %d / 50\nTraining loss: 0.25\nthe rate is unchanged\n",
                "Starting episode %d/50\nFinished with a reward of 41.5\n",
                "Processed %d/50 files...\n",
                "Processing %d of 50 grids\n",
                "[INFO] 2026-01-05 10:00:00,543 - Refined %d/50 grids\n",
                "2026-01-05 10:00:00,775 - mesher.refinement.driver - INFO -   Refinement progress: %d/50 grids\n"
            })
    void whateverEachRoundPrints(String round) {
        assertThat(answer(rounds(round, 12), 0)).startsWith("SUSPECT");
        assertThat(answer(rounds(round, 50), 0)).isEqualTo("VALID");
        assertThat(answer(rounds(round, 12) + "No gain for five rounds, so that will do\nBest score: 0.75\n", 0))
                .isEqualTo("VALID");
    }

    @Test
    void soDoesALaterPassThatStopsShortOfTheEarlierOnes() {
        assertThat(answer(rounds(EPOCH, 50).repeat(4) + rounds(EPOCH, 12), 0)).isEqualTo("SUSPECT application 212");
        assertThat(answer(rounds(EPOCH, 50).repeat(5), 0)).isEqualTo("VALID");
        assertThat(answer(rounds(EPOCH, 12).repeat(5), 0)).isEqualTo("VALID");
    }

    @Test
    void andTheCountOfAShortLastStage() {
        String stage = "Plotted %d/40 grids\n";

        assertThat(answer(rounds(EPOCH, 50) + rounds(stage, 5), 0)).isEqualTo("SUSPECT application 55");
        assertThat(answer(rounds(EPOCH, 50) + rounds(stage, 40), 0)).isEqualTo("VALID");
    }

    @Test
    void passesThatStopEarlyAndGiveTheirResultAreWhole() {
        String result = "Test score of the fold: 0.75\n";

        assertThat(answer(rounds(EPOCH, 30) + result + rounds(EPOCH, 6) + result, 0))
                .isEqualTo("VALID");
    }

    @Test
    void aResultThatLooksLikeProgressEndsTheCount() {
        assertThat(answer(rounds(EPOCH, 12) + "Test accuracy 0.75 using batch 64\n", 0))
                .isEqualTo("VALID");
    }

    @Test
    void anInnerBarIsWipedWhereverItStood() {
        String bar = "check: %1$d%%|###| %1$d/100 [00:01<00:01, 9.5it/s]\n";

        assertThat(answer(rounds(bar, 99).repeat(4) + rounds(bar, 60), 0)).isEqualTo("VALID");
    }

    @Test
    void aProcessOrAScoreIsNoCount() {
        assertThat(answer("Games won: 48/50\nGames won: 40/50\nGames won: 45/50\nGames won: 12/50\n", 0))
                .isEqualTo("VALID");
        assertThat(answer(rounds("Hello from process %d of 50\n", 12), 0)).isEqualTo("VALID");
    }

    @Test
    void aCountIsReadBehindASetting() {
        String pass = "lr = 0.5 pass %d/200 gave 1.25\n";

        assertThat(answer(rounds(pass, 40), 0)).startsWith("SUSPECT");
        assertThat(answer(rounds(pass, 200), null)).isEqualTo("VALID");
    }

    private static String rounds(String round, int last) {
        return Logs.numbered(1, last, round::formatted);
    }
}
