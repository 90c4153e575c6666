package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines from a job's beginning or middle that look like its end. */
class FalseEndingsTest {
    private static final String DATE = "Mon Jan  5 10:00:00 CET 2026\n";
    private static final String SETTINGS = IntStream.range(0, 60)
            .mapToObj(i -> "option " + (char) ('a' + i % 26) + (char) ('a' + i / 26) + " is on\n")
            .collect(Collectors.joining());

    private static String bar(String label) {
        return label + ":  50%|#####     | 20/40 [00:10<00:10,  2.00it/s]\n" + label
                + ": 100%|##########| 40/40 [00:20<00:00,  2.00it/s]\n";
    }

    @Test
    void aScriptsFirstDateIsItsStart() {
        assertThat(answer("/scratch/run7\n" + DATE, null)).isEqualTo("UNKNOWN");
        assertThat(answer(SETTINGS + "Job starts\n" + DATE, null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aDateAfterAnotherOrAfterTheOutputIsItsEnd() {
        assertThat(answer(DATE + DATE.replace("10:", "11:"), null)).isEqualTo("VALID");
        assertThat(answer(SETTINGS + DATE, null)).isEqualTo("VALID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Epoch 2/50", "Epoch 0", "  3/100   7.1G   2.404   640"})
    void aFullBarEndsNoRunThatHasRoundsToGo(String label) {
        assertThat(answer(bar(label), null)).isEqualTo("UNKNOWN");
    }

    @Test
    void theFullBarOfTheLastRoundDoes() {
        assertThat(answer(bar("Epoch 50/50"), null)).isEqualTo("VALID");
    }

    @Test
    void whatIsGluedToTheBarOfAPreparationDoesNotMakeItWork() {
        assertThat(answer(bar("Loading shards").stripTrailing() + "The tokenizer has 9 extra words\n", null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void theFrameOfABoxIsNoFurtherOutput() {
        String box = "==\n||\n|| %s\n||\n==\n";

        assertThat(answer(box.formatted("Begin of the script") + box.formatted("The script is complete"), null))
                .isEqualTo("VALID");
    }

    @Test
    void aTotalThatGrowsWithItsCountIsNone() {
        String form = "search: using %d/%d trials\n";

        assertThat(answer(Logs.numbered(1, 30, trial -> form.formatted(trial, trial)), null))
                .isEqualTo("UNKNOWN");
        assertThat(answer(Logs.numbered(1, 30, trial -> form.formatted(trial, 30)), null))
                .isEqualTo("VALID");
    }

    @Test
    void aLoopsLineWithOtherSignsIsNoSummary() {
        String loop = Logs.numbered(1, 30, "body=(%d.5,2.5),m=0.25\n"::formatted);

        assertThat(answer(loop + "body=(-1.5,-2.5),m=0.25\n", null)).isEqualTo("UNKNOWN");
        assertThat(answer(loop + "mean energy: 0.25\n", null)).isEqualTo("VALID");
    }

    @Test
    void theLastStepIsOnlyAnnounced() {
        assertThat(answer(
                        "[1/3] Sorting the cells ...\n[2/3] Merging the cells ...\n[3/3] Ranking the cells ...\n",
                        null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aShareOfTheDataIsNoProgress() {
        assertThat(answer("12% of the cells are wet\n31% of the cells are wet\n", 0))
                .isEqualTo("VALID");
        assertThat(answer("12% of the cells are done\n31% of the cells are done\n", 0))
                .startsWith("SUSPECT");
    }

    @Test
    void aListOfChannelsIsNoCount() {
        assertThat(answer("NCCL INFO Channel 00/02 : 0 1\nNCCL INFO Channel 01/02 : 0 1\n", null))
                .isEqualTo("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Written by the mesh group <mesh@example.org>",
                "Please cite these papers when using it",
                "Collecting package metadata (repodata.json): ...working... done",
                "Successfully uninstalled grids-1.2.0",
                "- CUDA Runtime 12.1",
                "108 M     Total params",
                "Created the Adam optimizer",
                "Time to read data: 39.35 seconds",
                "Finished transferring input files",
                "elapsed=3.6e+02 cycle=0 time=0.0e+00 dt=2.1e-17"
            })
    void aPreparationOrAFirstStepClosesNothing(String line) {
        assertThat(answer(SETTINGS + line + "\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void aFullCountIsNoEndIfALoopGoesRoundAfterIt() {
        String fetched = "0.0%\n50.0%\n100.0%\n";
        String round = "%d, train loss: 0.7, val loss: 0.8\nSaving model\n";

        assertThat(answer(fetched + round.formatted(1), null)).isEqualTo("VALID");
        assertThat(answer(fetched + round.formatted(1) + round.formatted(2) + round.formatted(3), null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void aStartIsKnownInOtherLanguages() {
        assertThat(answer("Cópia concluída.\n", null)).isEqualTo("VALID");
        assertThat(answer("Cópia concluída.\nIniciando o treino...\n", null)).isEqualTo("UNKNOWN");
    }

    @Test
    void itemsAndTheirTimeCloseARunButNotARoundOfALoop() {
        String line = "Processed 87 chunks in 252.86 seconds.\n";

        assertThat(answer(line, null)).isEqualTo("VALID");
        assertThat(answer(line.repeat(20), null)).isEqualTo("UNKNOWN");
    }

    @Test
    void theLastStepClosesARunButASolversLimitDoesNot() {
        assertThat(answer("Max steps reached, finish training\n", null)).isEqualTo("VALID");
        assertThat(answer("Max iterations reached\n", null)).isNotEqualTo("VALID");
    }
}
