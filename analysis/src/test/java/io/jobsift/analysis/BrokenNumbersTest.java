package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What a NaN means depends on its place. */
final class BrokenNumbersTest {
    private static final String REPORT = "class roof: area 0.8\nclass wall: share 0.7\n".repeat(8);

    @Test
    void aMetricThatIsNoNumberBesideAFiniteLossOnlyDoubtsTheRun() {
        String log = "epoch 1/2 loss=0.83, %1$s=nan\nepoch 2/2 loss=0.71, %1$s=nan\n";

        assertThat(answer(log.formatted("average_precision"), 0)).isEqualTo("SUSPECT numerical 1");
        assertThat(answer(log.formatted("val_loss"), 0)).isEqualTo("INVALID numerical 1");
    }

    @Test
    void anArrayThatIsPrintedWholeMayBeDataWithGaps() {
        assertThat(answer("The field is\n[[ nan  nan  nan]\n [ nan  nan  nan]]\n", 0))
                .isEqualTo("SUSPECT numerical 2");
    }

    @Test
    void oneCellOfALongReportOnlyDoubtsTheResult() {
        assertThat(answer(REPORT + "mean = nan\n" + REPORT, 0)).isEqualTo("SUSPECT numerical 17");
        assertThat(answer(REPORT + "mean = nan\n", 0)).isEqualTo("INVALID numerical 17");
    }

    @Test
    void aReportOutweighsNeitherTheMainQuantityNorTheLastStep() {
        assertThat(answer(REPORT + "Total energy = nan\n" + REPORT, 0)).isEqualTo("INVALID numerical 17");
        assertThat(answer("1 0.5 0.7\n2 0.6 0.9\n3 nan nan\n" + REPORT, 0)).isEqualTo("INVALID numerical 3");
    }

    @Test
    void aBrokenResultFarIntoALogWithoutCountsIsNoEmptyAverage() {
        assertThat(answer("train_loss nan\ntrain_loss 0.4\n", 0)).isEqualTo("VALID");
        assertThat(answer(REPORT.repeat(20) + "train_loss nan\ntrain_loss 0.4\n", 0))
                .isEqualTo("SUSPECT numerical 321");
    }

    @Test
    void aSummaryOfNothingButMissingValuesIsBroken() {
        assertThat(answer("Min. 1st Qu.  Median    Mean 3rd Qu.    Max.\nNA  NA  NA  NaN  NA  NA\n", 0))
                .startsWith("INVALID numerical");
    }

    @Test
    void aResultInATablesCellCountsHoweverTheTableIsDrawn() {
        assertThat(answer("│    test_loss    │      nan      │\n", 0)).isEqualTo("INVALID numerical 1");
        assertThat(answer("|    test_loss    |      nan      |\n", 0)).isEqualTo("INVALID numerical 1");
    }

    @Test
    void whatExcusesAnInfinityExcusesItInATablesCell() {
        for (String name : new String[] {"grad_norm", "best_loss"}) {
            assertThat(answer("| " + name + " | inf |\n", 0))
                    .isEqualTo(answer(name + ": inf\n", 0))
                    .startsWith("VALID");
        }
    }

    @Test
    void aGapInAPreviewOfDataIsNoResult() {
        assertThat(answer("0  2050  -0.14 -1.43  ...  7  NaN -3.04\n1  2050  -0.15 -1.44  ...  7  NaN -3.05\n", 0))
                .isEqualTo("VALID");
    }

    @Test
    void anAverageInARowNumberedZeroIsOfNothingYet() {
        String table = "| %s | 96 | 384 | 0 | -nan | 0.000 |\nFound a solution\n".repeat(2)
                + "| 100 | 96 | 384 | 7 | 11.0 | 2.057 |\n".repeat(3);

        assertThat(answer(table.formatted(0, 0), 0)).isEqualTo("VALID");
        assertThat(answer(table.formatted(50, 60), 0)).isEqualTo("SUSPECT numerical 1");
    }

    @Test
    void oneInfinityBeforeAnyWorkIsASettingOrAStartingValue() {
        String work = Logs.steps(2, 100);

        assertThat(answer("  forces: inf}\n" + work, 0)).isEqualTo("VALID");
        assertThat(answer("Iter: 1 Dist: Inf\n" + work, 0)).isEqualTo("VALID");
        assertThat(answer("Iter: 1 Dist: NaN\n" + work, 0)).isEqualTo("SUSPECT numerical 1");
        assertThat(answer("{'mean': inf}\n" + work, 0)).endsWith("numerical 1");
        assertThat(answer("mean = inf\n" + work, 0)).endsWith("numerical 1");
        assertThat(answer(work + "Iter: 1 Dist: Inf\n" + work, 0)).isEqualTo("SUSPECT numerical 100");
    }
}
