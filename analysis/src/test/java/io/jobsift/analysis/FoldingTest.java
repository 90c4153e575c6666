package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.detect.TemplateProfiles;
import io.jobsift.analysis.evidence.LayoutCache;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.analysis.evidence.TemplateCache;
import io.jobsift.analysis.rules.RuleArchive;
import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.template.Messages;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.LineScanner;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FoldingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [n1:77] hello                                          | n1       | 77 |
            [1,5]<stderr>:[n1:77] hello                            | n1       | 77 | 5
            [prterun-n1-9@1,5]<stdout>: hello                      |          |    | 5
            12: 2026-01-05 10:00:00,123 [rank5]: hello             |          |    | 5
            [default1]:[rank9]:hello                               |          |    | 9
            n1:77:78 [0] hello                                     | n1       | 77 |
            [1700000000.123456] [n1:77   :0]   hello               | n1       | 77 |
            n1.4410hello                                           | n1       | 4410 |
            (Trainer pid=77, ip=10.0.0.4) hello                    | 10.0.0.4 | 77 |
            (worker1, rank=1, pid=77, ip=10.0.0.4) hello           | 10.0.0.4 | 77 |
            worker-1: [3] hello                                    | worker-1 |    | 3
            Jan  5 10:00:00 n1 kernel: [  12.345678] hello         | n1       |    |
            """)
    void stackedPrefixesBecomeFields(String line, String host, Integer pid, Integer rank) {
        Tally tally = Logs.fold(line).get(0);

        assertThat(tally.text()).isEqualTo("hello");
        assertThat(tally.speakers().hosts()).isEqualTo(host == null ? List.of() : List.of(host));
        assertThat(tally.speakers().pids()).isEqualTo(pid == null ? List.of() : List.of(pid));
        assertThat(tally.speakers().ranks()).isEqualTo(rank == null ? "" : rank.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"srun: error: x", "python3: x", "[solve.cpp:12] x", "mlx5_0: x", "3 files"})
    void whatOnlyLooksLikeAPrefixStays(String line) {
        assertThat(Messages.of(line)).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            step    5 loss -0.25 at 0x7f3a id 9c4e1b | step # loss #.# at # id #
            died on signal 11 after 3 s              | died on signal 11 after # s
            in file a.c at line 1958, errno = 12     | in file a.c at line 1958, errno = 12
            grid.cpp:88 exit status 3                | grid.cpp:88 exit status 3
            Xid (PCI:0000:3b:00): 79, pid=4          | Xid (PCI:#:#:#): 79, pid=#
            error 0.5 on mlx5_1                      | error #.# on mlx#_#
            """)
    void numbersAreMaskedUnlessTheyCarryMeaning(String message, String template) {
        assertThat(Messages.template(message)).isEqualTo(template);
    }

    @Test
    void equalMessagesFoldAcrossProcesses() {
        String log = IntStream.range(0, 98)
                .filter(rank -> rank != 96)
                .mapToObj(rank -> rank + ": first\n" + rank + ": second\n")
                .collect(Collectors.joining());

        assertThat(Logs.fold(log)).hasSize(2).allSatisfy(tally -> {
            assertThat(tally.count()).isEqualTo(97);
            assertThat(tally.speakers().ranks()).isEqualTo("0-95,97");
        });
    }

    @Test
    void variantsBeyondTheCapAreCountedOnTheirTemplate() {
        List<Tally> tallies = Logs.fold(Logs.steps(1, 50));

        assertThat(tallies).hasSize(Tally.VARIANTS_PER_TEMPLATE + 1);
        assertThat(tallies.get(Tally.VARIANTS_PER_TEMPLATE))
                .extracting(Tally::variantId, Tally::count)
                .containsExactly(Tally.OTHER_VARIANTS, 30L);
    }

    @Test
    void aRuleStillSeesLinesBeyondTheCap() {
        String log = IntStream.range(0, 40)
                .mapToObj(i -> "MPICH Slingshot Network Summary: 0 network timeouts in " + i + "\n")
                .collect(Collectors.joining());

        assertThat(Logs.answer(log + "MPICH Slingshot Network Summary: 9 network timeouts in 1\n", 0))
                .isEqualTo("SUSPECT fabric 41");
    }

    @Test
    void aHundredThousandProcessesAreCountedAndFitOneRecord() {
        String log = IntStream.range(0, 100_000)
                .mapToObj(i -> "[n" + i / 100 + ":" + (i * 7919L % 4_000_000)
                        + "] PMIX ERROR: PMIX_ERR_NOMEM in file a.c at line 1\n")
                .collect(Collectors.joining());

        assertThat(Logs.check(log, 0).cause().processes()).isEqualTo(100_000);
        assertThat(Logs.evidence("job.log", log).toBytes().length).isLessThan(900 * 1024);
    }

    @Test
    void aLineThatDiffersOnlyInItsDigitsIsReadAsIfItWereNew() {
        Random random = new Random(3);
        TemplateCache templates = new TemplateCache(new TemplateProfiles(RuleArchive.load()));
        LayoutCache layouts = new LayoutCache(templates);
        Line recalled = new Line();
        for (String example : Engine.builtIn().exampleLines()) {
            for (int i = 0; i < 4; i++) {
                byte[] bytes = (" ".repeat(i) + example + "\n".repeat(Long.BYTES)).getBytes(UTF_8);
                for (int at = 0; at < bytes.length; at++) {
                    bytes[at] = Ascii.digit(bytes[at]) ? (byte) ('0' + random.nextInt(10)) : bytes[at];
                }
                Line fresh = new Line();
                fresh.set(bytes, i, bytes.length - Long.BYTES);

                long layout = new LineScanner().layoutOf(bytes, i, bytes.length - Long.BYTES);

                assertThat(layout).as(example).isNotEqualTo(LineScanner.UNKNOWN);
                assertThat(layouts.read(recalled, bytes, i, bytes.length - Long.BYTES, layout).profile.text)
                        .isEqualTo(Masker.template(fresh));
                assertThat(List.of(recalled.textPlaces(), recalled.labelPlaces(), recalled.pid(), recalled.rank()))
                        .isEqualTo(List.of(fresh.textPlaces(), fresh.labelPlaces(), fresh.pid(), fresh.rank()));
            }
        }
    }

    @Test
    void aLineWithAnErrorInMidWordIsKeptWhole() {
        String text = "Turning off the heuERROR: the grid is folded";

        assertThat(Logs.fold("[n1:77] " + text + "\n")).singleElement().satisfies(tally -> {
            assertThat(tally.text()).isEqualTo(text);
            assertThat(tally.speakers().hosts()).containsExactly("n1");
            assertThat(tally.rule()).isEqualTo("general.guess-error");
        });
    }
}
