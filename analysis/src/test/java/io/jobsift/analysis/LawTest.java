package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.schemas.Ending;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The reader's half of the law: no cut, restart or order of sources changes a report, and every line is counted once. */
class LawTest {
    private static final Engine ENGINE = Engine.builtIn();
    private static final List<String> EXAMPLES = ENGINE.exampleLines();
    private static final List<String> PREFIXES =
            List.of("", "", "3: ", "[rank1]: ", "[n1:77] ", "2026-01-05 10:00:07 ", "\u001b[31m");
    private static final List<String> ENDS = List.of("\n", "\n", "\n", "\r\n", "\r", "");

    @Property(tries = 120, seed = "20261225")
    void cutsRestartsAndOrderChangeNoReport(@ForAll long seed) {
        Random random = new Random(seed);
        List<Evidence> whole = new ArrayList<>();
        List<Evidence> cut = new ArrayList<>();
        for (int source = random.nextInt(3); source >= 0; source--) {
            byte[] log =
                    log(random).getBytes(random.nextInt(6) == 0 ? java.nio.charset.StandardCharsets.UTF_16 : UTF_8);
            whole.add(Logs.evidence(ENGINE, "source" + source, log));
            cut.add(readInPieces("source" + source, log, random));
        }
        Collections.shuffle(cut, random);
        JobFacts facts = JobFacts.ended(
                Logs.JOB,
                Ending.ofExitCode(random.nextBoolean() ? null : random.nextInt(2)),
                ENGINE.baseline("old", whole.subList(0, 1)));

        assertThat(ENGINE.judge(facts, cut)).isEqualTo(ENGINE.judge(facts, whole));
    }

    /** Anything at all is read without a failure, under the same law. */
    @Property(tries = 300, seed = "7")
    void damagedLinesAreReadLikeAnyOthers(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] log = log(random).getBytes(UTF_8);
        byte[] awkward = "[]():,.|%<0 9x-#\"\n\r\u001b\b\0".getBytes(UTF_8);
        for (int i = 0; i < log.length / 12; i++) {
            log[random.nextInt(log.length)] =
                    random.nextInt(4) == 0 ? (byte) random.nextInt() : awkward[random.nextInt(awkward.length)];
        }
        JobFacts facts = JobFacts.ended(Logs.JOB, Ending.UNKNOWN, null);

        assertThat(ENGINE.judge(facts, List.of(readInPieces("job.log", log, random))))
                .isEqualTo(Logs.check(ENGINE, log, null));
    }

    private static Evidence readInPieces(String name, byte[] log, Random random) {
        SourceReader reader = ENGINE.reader(name, null);
        long counted = 0;
        for (int at = 0; at < log.length; ) {
            int length = Math.min(log.length - at, 1 + random.nextInt(random.nextBoolean() ? 5 : 1500));
            reader.read(log, at, length, null);
            at += length;
            if (random.nextInt(8) == 0) {
                counted += reader.takeTallies().stream().mapToLong(Tally::count).sum();
                reader = ENGINE.resume(reader.save());
            }
        }
        reader.countLastLine();
        counted += reader.takeTallies().stream().mapToLong(Tally::count).sum();
        Evidence evidence = Evidence.fromBytes(reader.evidence().toBytes());
        assertThat(counted).isEqualTo(evidence.lines());
        return evidence;
    }

    private static String log(Random random) {
        StringBuilder log = new StringBuilder();
        for (int i = random.nextInt(25); i > 0; i--) {
            String prefix = PREFIXES.get(random.nextInt(PREFIXES.size()));
            log.append(
                    switch (random.nextInt(9)) {
                        case 0 -> Logs.traceback(prefix, "KeyError: " + i);
                        case 1 -> Logs.steps(100 - 4 * i, 100 - 4 * i + random.nextInt(40));
                        case 2 -> "-".repeat(70) + "\n";
                        case 3 -> prefix + "step 7/100 loss nan\n";
                        case 4 ->
                            random.nextInt(12) == 0 ? "é ".repeat(9000) : " 20%|##  | 2/10 [00:02<00:08,  1.0it/s]";
                        default ->
                            prefix
                                    + EXAMPLES.get(random.nextInt(EXAMPLES.size()))
                                    + ENDS.get(random.nextInt(ENDS.size()));
                    });
        }
        return log.toString();
    }
}
