package io.jobsift.search.read;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.protocol.LogBlock;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import io.jobsift.search.client.StoredBlock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineRangeCollectorTest {
    static StoredBlock block(String log, int from, int to) {
        long firstLine =
                1 + log.substring(0, from).chars().filter(c -> c == '\n').count();
        String part = log.substring(from, to);
        return StoredBlock.of(new LogBlock(
                new JobId("local", "7", 0, 0, "ana"),
                new Source("s", "job.log", 0, null),
                from,
                firstLine,
                (int) part.chars().filter(c -> c == '\n').count(),
                Instant.EPOCH,
                part.getBytes(UTF_8)));
    }

    private static List<LogLine> cut(long first, long last, StoredBlock... blocks) {
        return cut(new LineRangeCollector(first, last, null), new byte[0], blocks);
    }

    private static List<LogLine> cut(LineRangeCollector collector, byte[] head, StoredBlock... blocks) {
        BlockLines text = new BlockLines(collector, () -> head);
        List.of(blocks).forEach(text::add);
        text.end(false);
        return collector.lines();
    }

    @Test
    void givesTheSameLinesHoweverBlocksAreCutAndOverlap() {
        String log = "one\n\nthree\nfour\nfive";
        for (int end = 1; end < log.length(); end++) {
            for (int start = 1; start <= end; start++) {
                assertThat(cut(2, 9, block(log, 0, end), block(log, start, log.length())))
                        .containsExactly(
                                new LogLine(2, "", false),
                                new LogLine(3, "three", false),
                                new LogLine(4, "four", false),
                                new LogLine(5, "five", false));
            }
        }
    }

    @Test
    void doesNotJoinTheEndsOfAGap() {
        String log = "one\ntwo\nthree\n";

        assertThat(cut(1, 3, block(log, 0, 2), block(log, 8, 14)))
                .containsExactly(new LogLine(1, "on", true), new LogLine(3, "three", false));
    }

    @Test
    void cutsALongLineAndSaysSo() {
        String log = "x".repeat(5000) + "\nnext\nunwanted\n";

        assertThat(cut(1, 2, block(log, 0, log.length())))
                .containsExactly(
                        new LogLine(1, "x".repeat(LineRangeCollector.LONGEST_LINE), true),
                        new LogLine(2, "next", false));
    }

    @Test
    void showsWhatATerminalWouldUnlessThatHidesTheQuotedText() {
        String log = "\r 10%|#  |".repeat(2000) + "\r100%|###|\r\n" + " 10%|#  |\rKilled by x\r 20%|## |\n";

        assertThat(cut(1, 2, block(log, 0, log.length())))
                .extracting(LogLine::text)
                .containsExactly("100%|###|", " 20%|## |");
        assertThat(cut(
                        new LineRangeCollector(2, 2, new Quote("job.log", 2, "Killed", null)),
                        new byte[0],
                        block(log, 0, log.length())))
                .containsExactly(new LogLine(2, "Killed by x", false));
    }

    @Test
    void readsUtf16FromTheMiddleOfItsSource() {
        byte[] log = "\ufeffone\ntwo\ngrößer\n".getBytes(UTF_16LE);
        StoredBlock rest = StoredBlock.of(new LogBlock(
                new JobId("local", "7", 0, 0, "ana"),
                new Source("s", "job.log", 0, null),
                13,
                2,
                2,
                Instant.EPOCH,
                Arrays.copyOfRange(log, 13, log.length)));

        assertThat(cut(new LineRangeCollector(3, 3, null), Arrays.copyOf(log, BlockLines.HEAD), rest))
                .containsExactly(new LogLine(3, "größer", false));
    }
}
