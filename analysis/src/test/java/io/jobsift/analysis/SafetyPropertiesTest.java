package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.check;
import static io.jobsift.analysis.Logs.steps;
import static io.jobsift.analysis.Logs.traceback;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Verdict;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What must hold of any log: neither a cut nor a harmless line makes a job VALID. */
final class SafetyPropertiesTest {
    private static final List<String> HARMLESS = List.of(
            "Done.\n",
            "All tests passed\n",
            "cached, skipping download\n",
            "WARNING: upload failed, retrying\n",
            "Job finished at 10:00\n",
            "results saved to out.h5\n",
            "Total wall time: 0:00:07\n",
            "\tExit status: 0\n",
            "-".repeat(60) + "\n",
            "\n",
            "hello\n",
            "sample 2 of 9\n",
            "1 0.5 0.25\n");
    private static final List<String> FAILURES = List.of(
            traceback("", "KeyError: 'lr'").replace("in fit", "in <module>"),
            "Error: the mesh is folded\n",
            "mesher: cannot allocate memory\n",
            "FATAL: no cells\n",
            "could not read the grid\n",
            "job.sh: line 6: 77 Segmentation fault      mesher\n",
            "cp: error writing 'out.h5': No space left on device\n",
            "mesher: unrecognized option '--fine'\n");
    private static final List<String> INTERLUDES = List.of(
            "Checkpoint saved\n",
            "Epoch 3 finished\n",
            "Validation complete\n",
            "Done\n",
            "elapsed time 3.5 s\n",
            "accuracy: 0.91\n");

    @Property(tries = 1000, seed = "11")
    void noHarmlessLineMakesAFailureValid(@ForAll long seed) {
        Random random = new Random(seed);
        String log = some(HARMLESS, random) + pick(FAILURES, random) + some(HARMLESS, random);

        assertThat(check(log, random.nextBoolean() ? 0 : null).verdict())
                .as(log)
                .isIn(Verdict.INVALID, Verdict.SUSPECT);
    }

    @Property(tries = 300, seed = "12")
    void aGoodLogThatIsCutInMidRunIsNotValid(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder log = new StringBuilder("Loading the data\nLoading done\n");
        String interlude = pick(INTERLUDES, random);
        for (int step = 0; step < 100; step += 10) {
            log.append(steps(step + 1, step + 10)).append(interlude);
        }
        log.append("Training finished\n");
        int first = log.indexOf("step 3/");
        String cut = log.substring(0, first + random.nextInt(log.indexOf("step 99/") - first));

        assertThat(answer(log.toString(), null)).isEqualTo("VALID");
        assertThat(answer(cut, null)).as(cut).isEqualTo("UNKNOWN");
    }

    private static String some(List<String> lines, Random random) {
        return Stream.generate(() -> pick(lines, random))
                .limit(random.nextInt(8))
                .collect(Collectors.joining());
    }

    private static String pick(List<String> lines, Random random) {
        return lines.get(random.nextInt(lines.size()));
    }
}
