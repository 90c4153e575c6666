package io.jobsift.search.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.StoredBlock;
import io.jobsift.search.language.Interpretation;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecountTest {
    private static final String LOG = "step 1\nother 2\nstep 2\nstep 12\n";

    private static Optional<List<Event>> hits(String query, long mostLines) {
        Event folded = new Event(
                1,
                "e",
                3,
                "k",
                "local",
                "7",
                0,
                "ana",
                Instant.EPOCH,
                "step 1",
                "step #",
                true,
                3,
                "job.log",
                1,
                1,
                List.of(),
                List.of(),
                List.of(),
                null,
                null,
                null);
        Recount recount = new Recount(
                Interpretation.ofQuery(query, Instant.EPOCH).clause(),
                Map.of(folded.template(), folded),
                100,
                mostLines);
        StoredBlock block = LineRangeCollectorTest.block(LOG, 0, LOG.length());
        recount.enter(block);
        new BlockLines(recount, () -> new byte[0]).add(block);
        return recount.hits();
    }

    @Test
    void findsTheLinesOfItsTemplateThatMatch() {
        assertThat(hits("2", 10).orElseThrow())
                .extracting(Event::line, Event::text)
                .containsExactly(tuple(3L, "step 2"));
    }

    @Test
    void givesNoAnswerRatherThanAPartOfOneBeyondItsBudget() {
        assertThat(hits("step -2", 3).orElseThrow()).hasSize(2);
        assertThat(hits("step -2", 2)).isEmpty();
    }
}
