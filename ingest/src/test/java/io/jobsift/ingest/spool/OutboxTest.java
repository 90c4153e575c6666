package io.jobsift.ingest.spool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.ingest.FakeKafka;
import io.jobsift.schemas.Frames;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Shipment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class OutboxTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final FakeKafka kafka = new FakeKafka();
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    @Test
    void sendsWhatAnEarlierProcessLeftBeforeItsOwnAndCleansUp() throws IOException {
        leave("first", "second");
        send("third");

        assertThat(sent()).containsExactly("first", "second", "third");
        assertThat(SpoolFolder.others(home.resolve("spool"))).isEmpty();
    }

    @Test
    void leavesALivingProcesssSpoolAlone() throws IOException {
        FakeKafka other = new FakeKafka();
        other.setAway(true);
        try (Outbox living = Outbox.open(home, 1000, other, notices::add)) {
            living.add(message("mine"));
            send("yours");
            other.setAway(false);
            living.flush(PATIENCE);
        }

        assertThat(sent()).containsExactly("yours");
        assertThat(other.entries()).hasSize(1);
    }

    @Test
    void keepsTheEntriesBeforeATornOne() throws IOException {
        Path segment = leave("whole", "torn");
        byte[] bytes = Files.readAllBytes(segment);
        Files.write(segment, Arrays.copyOf(bytes, bytes.length - 3));
        send("next");

        assertThat(sent()).containsExactly("whole", "next");
    }

    @Test
    void leavesALaterReleasesSpoolWhereItIs() throws IOException {
        Path segment = leave("future");
        byte[] bytes = Files.readAllBytes(segment);
        bytes[4] = 2;
        Files.write(segment, bytes);
        send("next");

        assertThat(sent()).containsExactly("next");
        assertThat(segment).exists();
        assertThat(notices).singleElement().asString().contains("later release");
    }

    @Test
    void countsWhatOthersLeftAgainstItsLimit() throws IOException {
        leave("x".repeat(2000));
        kafka.setAway(true);
        try (Outbox outbox = open(home)) {
            assertThat(outbox.hasRoom()).isFalse();
            assertThat(outbox.tryFlush(PATIENCE)).isFalse();
            assertThat(outbox.trouble()).contains("Kafka is away.");
            kafka.setAway(false);
            outbox.awaitRoom(PATIENCE);
        }
    }

    @Test
    void sendsFromMemoryWhenTheHomeCannotBeWritten() throws IOException {
        try (Outbox outbox = open(Files.createFile(home.resolve("file")))) {
            outbox.add(message("kept"));
            outbox.flush(PATIENCE);
        }

        assertThat(sent()).containsExactly("kept");
    }

    @Test
    void keepsTheOrderWhenTheDiskFailsPartWay() throws IOException {
        kafka.setAway(true);
        try (Outbox outbox = open(home)) {
            Path folder;
            try (Stream<Path> folders = Files.list(home.resolve("spool"))) {
                folder = folders.findFirst().orElseThrow();
            }
            Files.createDirectory(SegmentFile.name(folder, 1));
            outbox.add(message("x".repeat(3 << 20)));
            outbox.add(message("after"));
            kafka.setAway(false);
            outbox.flush(PATIENCE);
        }

        assertThat(sent()).extracting(String::length).containsExactly(3 << 20, 5);
    }

    @Test
    void opensASegmentOfVersionOne() throws IOException {
        assertThat(SegmentFile.read(Path.of("src/test/resources/formats/v1/000000000000.segment")))
                .map(entry -> Frames.shipment(entry.value()))
                .filteredOn(Shipment.Chunk.class::isInstance)
                .map(chunk -> new String(((Shipment.Chunk) chunk).bytes(), UTF_8))
                .containsExactly("out\n");
    }

    private Path leave(String... texts) throws IOException {
        kafka.setAway(true);
        try (Outbox outbox = open(home)) {
            Stream.of(texts).map(OutboxTest::message).forEach(outbox::add);
        }
        kafka.setAway(false);
        return SegmentFile.in(SpoolFolder.others(home.resolve("spool")).get(0)).get(0);
    }

    private void send(String text) throws IOException {
        try (Outbox outbox = open(home)) {
            outbox.add(message(text));
            outbox.flush(PATIENCE);
        }
    }

    private Outbox open(Path in) {
        return Outbox.open(in, 1000, kafka, notices::add);
    }

    private List<String> sent() {
        return kafka.entries().stream()
                .map(entry -> Json.read(entry.value(), HostMessage.class).text())
                .toList();
    }

    private static HostMessage message(String text) {
        return new HostMessage(1, "local", "n1", Instant.EPOCH, text);
    }
}
