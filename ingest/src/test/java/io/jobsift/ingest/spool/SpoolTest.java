package io.jobsift.ingest.spool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.ingest.FakeKafka;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SpoolTest {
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
        try (Spool living = Spool.open(home, 1000, other, notices::add)) {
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
        try (Spool spool = open(home)) {
            assertThat(spool.hasRoom()).isFalse();
            assertThat(spool.tryFlush(PATIENCE)).isFalse();
            assertThat(spool.trouble()).contains("Kafka is away.");
            kafka.setAway(false);
            spool.awaitRoom(PATIENCE);
        }
    }

    @Test
    void sendsFromMemoryWhenTheHomeCannotBeWritten() throws IOException {
        try (Spool spool = open(Files.createFile(home.resolve("file")))) {
            spool.add(message("kept"));
            spool.flush(PATIENCE);
        }

        assertThat(sent()).containsExactly("kept");
    }

    @Test
    void keepsTheOrderWhenTheDiskFailsPartWay() throws IOException {
        kafka.setAway(true);
        try (Spool spool = open(home)) {
            Path folder;
            try (Stream<Path> folders = Files.list(home.resolve("spool"))) {
                folder = folders.findFirst().orElseThrow();
            }
            Files.createDirectory(SegmentFile.name(folder, 1));
            spool.add(message("x".repeat(3 << 20)));
            spool.add(message("after"));
            kafka.setAway(false);
            spool.flush(PATIENCE);
        }

        assertThat(sent()).extracting(String::length).containsExactly(3 << 20, 5);
    }

    @Test
    void writesAPositionOnlyOnceItsRecordsAreDurableSomewhere() throws IOException {
        kafka.setAway(true);
        List<String> written = new ArrayList<>();
        try (Spool onlyMemory = Spool.inMemory(1000, kafka)) {
            onlyMemory.add(message("one"));
            onlyMemory.deferredWrites().add("position", DeferredWrites.Urgency.SOON, () -> written.add("memory"));
            assertThat(onlyMemory.deferredWrites().settle()).isFalse();
            assertThat(written).isEmpty();

            try (Spool onDisk = open(home)) {
                onDisk.add(message("two"));
                onDisk.deferredWrites().add("position", DeferredWrites.Urgency.LAZY, () -> written.add("older"));
                onDisk.deferredWrites().add("position", DeferredWrites.Urgency.LAZY, () -> written.add("disk"));
            }
            kafka.setAway(false);
            onlyMemory.flush(PATIENCE);
        }

        assertThat(written).containsExactly("disk", "memory");
    }

    @Test
    void spreadsIdleWritesOverMinutesAndHoldsNoLazyOneBackForThem() {
        List<String> written = new ArrayList<>();
        try (Spool spool = open(home)) {
            DeferredWrites writes = spool.deferredWrites();
            for (int file = 0; file < 1000; file++) {
                writes.add(file, DeferredWrites.Urgency.IDLE, () -> written.add("slow"));
            }
            writes.add(999, DeferredWrites.Urgency.LAZY, () -> written.add("loud"));
            writes.add(999, DeferredWrites.Urgency.IDLE, () -> written.add("loud, and a little more"));
            for (int call = 0; call < 100; call++) {
                writes.writeDue();
            }

            assertThat(written).hasSize(21).startsWith("loud, and a little more");
        }
        assertThat(written).hasSize(1000);
    }

    @Test
    void waitsSecondsAfterARefusedLogin() {
        List<Instant> logins = new CopyOnWriteArrayList<>();
        Outlet refusing = new Outlet() {
            @Override
            public void connect() throws IOException {
                logins.add(Instant.now());
                throw new Outlet.Refusal("The password is wrong.", null);
            }

            @Override
            public void send(List<SpoolRecord> records) {}

            @Override
            public void disconnect() {}
        };

        try (Spool spool = Spool.inMemory(1000, refusing)) {
            await().atMost(PATIENCE).until(() -> logins.size() > 1);
            assertThat(spool.trouble()).contains("The password is wrong.");
        }

        assertThat(Duration.between(logins.get(0), logins.get(1))).isGreaterThan(Duration.ofMillis(1900));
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
        try (Spool spool = open(home)) {
            Stream.of(texts).map(SpoolTest::message).forEach(spool::add);
        }
        kafka.setAway(false);
        return SegmentFile.in(SpoolFolder.others(home.resolve("spool")).get(0)).get(0);
    }

    private void send(String text) throws IOException {
        try (Spool spool = open(home)) {
            spool.add(message(text));
            spool.flush(PATIENCE);
        }
    }

    private Spool open(Path in) {
        return Spool.open(in, 1000, kafka, notices::add);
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
