package io.jobsift.processors.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventsTest extends RigTest {
    @Test
    void foldsOneMessageAcrossProcessesChunksAndRestarts() {
        job.start().print("[n1:11] reading the mesh\n[n2:12] reading the mesh\n");
        rig.settle();
        rig.restart();
        job.print("[n2:13] reading the mesh\n").finish(0);

        assertThat(job.events()).singleElement().satisfies(event -> {
            assertThat(event.text()).isEqualTo("reading the mesh");
            assertThat(event.count()).isEqualTo(3);
            assertThat(event.line()).isEqualTo(1);
            assertThat(event.processes()).isEqualTo(3);
            assertThat(event.host()).containsExactly("n1", "n2");
            assertThat(event.owner()).isEqualTo("ana");
        });
    }

    @Test
    void eachMinuteHasItsOwnEvent() {
        job.start()
                .print("working\nworking\n")
                .idle(Duration.ofMinutes(1))
                .print("working\n")
                .finish(0);

        assertThat(job.events()).extracting(Event::count).containsExactly(2L, 1L);
    }

    @Test
    void variantsBeyondTwentyAreCountedOnTheirTemplateAcrossSources() {
        for (int source = 0; source < 3; source++) {
            ship(source, lines(source * 15, 15, i -> "reading block " + i));
        }
        rig.settle();

        assertThat(job.events()).filteredOn(event -> !event.folded()).hasSize(20);
        assertThat(job.events())
                .filteredOn(Event::folded)
                .extracting(Event::count)
                .containsExactly(25L);
    }

    @Test
    void aFloodOfDistinctLinesIsCappedYetAddsUpAndKeepsTheCrash() {
        ship(0, lines(0, 3000, EventsTest::distinct));
        ship(1, lines(3000, 6000, EventsTest::distinct) + Shipper.CRASH);
        rig.settle();

        assertThat(job.events()).hasSizeLessThanOrEqualTo(5002);
        assertThat(job.events())
                .filteredOn(event -> event.template().equals("(other messages)"))
                .hasSize(1);
        assertThat(job.events()).extracting(Event::text).contains(Shipper.CRASH.strip());
        assertThat(job.counted()).isEqualTo(9001).isEqualTo(job.report().lines());
    }

    @Test
    void linesOfAMinuteThatWasDroppedDoNotOverwriteItsEvents() {
        job.start().print("working\n").idle(Duration.ofMinutes(10)).chunk(16, "working\n");
        rig.jump(Duration.ofMinutes(10));
        job.finish(0);

        assertThat(job.counted()).isEqualTo(2);
    }

    @Test
    void aFloodThatTouchesManyEventsRewritesThemSeldom() {
        job.start();
        for (int second = 0; second < 9; second++) {
            job.print(lines(0, 1000, EventsTest::distinct));
            rig.pass(Duration.ofSeconds(1));
        }
        job.finish(0);

        assertThat(rig.records(Topic.EVENTS)).hasSize(2000);
        assertThat(job.counted()).isEqualTo(9000);
    }

    @Test
    void manyEventsOfScatteredRanksArePutOffForHalfAMinuteAndSurviveARestart() {
        job.start();
        printScattered(0);
        rig.settle();
        printScattered(1);
        rig.settle();
        assertThat(job.counted()).isEqualTo(25_000);

        rig.restart();
        rig.pass(Duration.ofSeconds(31));

        assertThat(job.counted()).isEqualTo(50_000);
    }

    @Test
    void eventsThatWerePutOffAreWrittenBeforeTheirMinuteIsDropped() {
        job.start();
        printScattered(0);
        rig.settle();
        printScattered(1);
        rig.settle();
        rig.jump(Duration.ofMinutes(10));

        assertThat(job.counted()).isEqualTo(50_000);
        assertThat(rig.state().get("jobs").keySet()).noneMatch(key -> key.contains("sums/"));
    }

    @Test
    void noEventIsPutOffBeyondTheFinalReport() {
        job.start();
        printScattered(0);
        rig.settle();
        printScattered(1);
        rig.settle();
        job.finish(0);

        assertThat(job.counted()).isEqualTo(50_000).isEqualTo(job.report().lines());
    }

    /** 250 messages, each from 100 ranks of which no two are neighbours. */
    private void printScattered(int round) {
        for (int rank = round * 3; rank < 700; rank += 7) {
            String prefix = "[rank" + rank + "]: ";
            job.print(lines(0, 250, i -> prefix + distinct(i)));
        }
    }

    private void ship(int number, String text) {
        Source source = new Source("s" + number, "rank" + number, 0, null);
        rig.ship(new Shipment.Chunk(job.id, source, 0, rig.now(), rig.now(), text.getBytes(UTF_8)));
    }

    private static String lines(int first, int count, Function<Integer, String> line) {
        return IntStream.range(first, first + count)
                .mapToObj(i -> line.apply(i) + "\n")
                .collect(Collectors.joining());
    }

    private static String distinct(int number) {
        StringBuilder word = new StringBuilder("saw ");
        Integer.toString(number).chars().forEach(digit -> word.append((char) ('k' + digit - '0')));
        return word.toString();
    }
}
