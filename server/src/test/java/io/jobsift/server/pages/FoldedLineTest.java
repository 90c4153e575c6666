package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Event;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class FoldedLineTest {
    @Test
    void addsUpTheMinutesOfOneMessageAtItsFirstLine() {
        List<FoldedLine> lines = FoldedLine.of(List.of(
                event("retry 1", false, 3, 40, "n1", 0, 3),
                event("done", false, 50, 1, "n1", 0, 0),
                event("retry 1", false, 60, 2, "n2", 4, 7)));

        assertThat(lines).extracting(FoldedLine::count).containsExactly(42L, 1L);
        assertThat(lines.get(0).first().line()).isEqualTo(3);
        assertThat(lines.get(0).hosts()).containsExactly("n1", "n2");
        assertThat(lines.get(0).ranks().text()).isEqualTo("ranks 0–7");
        assertThat(lines.get(1).ranks().text()).isEqualTo("rank 0");
    }

    @Test
    void keepsTheVariantsBeyondTheCapApartFromTheMessageThatTheyQuote() {
        List<FoldedLine> lines = FoldedLine.of(List.of(
                event("retry 1", false, 1, 1, "n1", 0, 0),
                event("retry 1", true, 2, 100, "n1", 0, 0),
                event("retry 7", true, 200, 50, "n1", 9, 9)));

        assertThat(lines).extracting(FoldedLine::count).containsExactly(1L, 150L);
        assertThat(lines.get(1).ranks()).isEqualTo(Ranks.parse("0,9"));
    }

    private static Event event(String text, boolean folded, long line, long count, String host, int from, int to) {
        return new Event(
                Event.SCHEMA,
                "id" + line,
                1,
                "key",
                "local",
                "1",
                0,
                "ana",
                Instant.EPOCH,
                text,
                text.replaceAll("\\d", "#"),
                folded,
                count,
                "job.log",
                line,
                1,
                List.of(host),
                List.of(),
                List.of(new Event.Range(from, to)),
                null,
                null,
                null);
    }
}
