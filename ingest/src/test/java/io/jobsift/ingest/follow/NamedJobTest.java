package io.jobsift.ingest.follow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.ingest.FakeKafka;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.ThisHost;
import io.jobsift.ingest.checkpoint.AttemptCheckpoint;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.ingest.tail.StreamOpener;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.JobId;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class NamedJobTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final FakeKafka kafka = new FakeKafka();

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Integer attempt;

    @Test
    void sendsNothingTwiceAndKeepsTheExitCode() throws IOException {
        Path log = write("job.log", "one\n");
        ship(log, 1);
        ship(log, null);

        assertThat(kafka.all(Shipment.Chunk.class)).hasSize(1);
        assertThat(kafka.all(Shipment.Ended.class))
                .extracting(ended -> ended.ending().exitCode())
                .containsExactly(1, 1);
        assertThat(kafka.missing()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "137, false"})
    void datesAnEndByTheLastWriteUnlessASignalMadeIt(int status, boolean atLastWrite) throws IOException {
        Instant written = Instant.parse("2020-02-02T02:02:02Z");
        Path log = Files.setLastModifiedTime(write("job.log", "one\n"), FileTime.from(written));
        ship(log, status);
        ship(log, status);

        assertThat(kafka.all(Shipment.Ended.class))
                .extracting(ended -> written.equals(ended.ending().time()))
                .containsExactly(atLastWrite, true);
    }

    @Test
    void announcesASourceBeforeItsBytesAndItsFinalLengthBeforeTheEnd() throws IOException {
        ship(write("job.log", "one\n"), 0);

        assertThat(kafka.all(Shipment.class))
                .extracting(shipment -> shipment.getClass().getSimpleName())
                .containsExactly("Started", "Announced", "Chunk", "Closed", "Announced", "Ended");
        Shipment.Announced last = kafka.all(Shipment.Announced.class).get(1);
        assertThat(last.last()).isTrue();
        assertThat(last.sources()).extracting(Shipment.Opening::length).containsExactly(4L);
    }

    @Test
    void makesNewContentAtAKnownPathTheNextAttempt() throws IOException {
        ship(write("job.log", "good\n"), 0);
        ship(write("job.log", "fail\n"), null);

        assertThat(kafka.texts(0)).isEqualTo(Map.of("job.log", "good\n"));
        assertThat(kafka.texts(1)).isEqualTo(Map.of("job.log", "fail\n"));
        assertThat(kafka.all(Shipment.Ended.class))
                .extracting(ended -> ended.ending().exitCode())
                .containsExactly(0, null);
    }

    @Test
    void keepsNewContentInAnAttemptThatIsNamed() throws IOException {
        attempt = 0;
        ship(write("job.log", "good\n"), 0);
        ship(write("job.log", "fail\n"), null);

        assertThat(kafka.texts(0)).isEqualTo(Map.of("job.log", "good\n", "job.log#2", "fail\n"));
        assertThat(kafka.missing()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"job.log", "other.log"})
    void doesNotLetAnEarlierStatusVouchForLaterOutput(String name) throws IOException {
        ship(write("job.log", "one\n"), 0);
        ship(write(name, "one\ntwo\n"), null);

        assertThat(kafka.texts(0)).containsEntry(name, "one\ntwo\n");
        assertThat(kafka.missing()).singleElement().asString().contains("after the job had ended");
    }

    @Test
    void neverReusesTheSourceOfAnotherHome(@TempDir Path otherHome) throws IOException {
        ship(write("job.log", "good\n"), 0);
        home = otherHome;
        ship(write("job.log", "fail\n"), 0);

        assertThat(kafka.all(Shipment.Chunk.class))
                .extracting(Shipment.Chunk::key)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void sortsAfterARunOfTheSameId() throws IOException {
        CheckpointStore.of(home, "local", "7", ThisHost.name()).addRun(new JobId("local", "7", 5000, 0, null));
        ship(write("job.log", "one\n"), 0);

        assertThat(kafka.all(Shipment.Ended.class).get(0).job()).isEqualTo(new JobId("local", "7", 5000, 1, null));
    }

    @Test
    void sendsAPackedFileOnceAndItsReplacementAsTheNextAttempt() throws IOException {
        for (String content : List.of("good\n", "good\n", "fail\n")) {
            NamedFile packed = NamedFile.of(write("job.log.gz", "packed " + content));
            ship(List.of(), Map.of(packed, () -> new ByteArrayInputStream(content.getBytes(UTF_8))), 0);
        }

        assertThat(kafka.all(Shipment.Chunk.class)).hasSize(2);
        assertThat(kafka.texts(1)).isEqualTo(Map.of("job.log.gz", "fail\n"));
    }

    @Test
    void sendsEachLogOfAnArchiveOnceAndSaysWhatItCannotRead() throws IOException {
        Path zip = folder.resolve("logs.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of("job.out", "job.err", "core.log")) {
                out.putNextEntry(new ZipEntry(name));
                out.write((name.equals("core.log") ? "\u007fELF" : name + "\n").getBytes(UTF_8));
            }
        }
        for (int call = 0; call < 2; call++) {
            ship(List.of(), Map.of(NamedFile.of(zip), () -> Files.newInputStream(zip)), 0);
        }

        assertThat(kafka.all(Shipment.Chunk.class)).hasSize(2);
        assertThat(kafka.texts(0)).isEqualTo(Map.of("logs.zip/job.out", "job.out\n", "logs.zip/job.err", "job.err\n"));
        assertThat(kafka.all(Shipment.Announced.class))
                .flatMap(Shipment.Announced::missing)
                .anyMatch(note -> note.startsWith("logs.zip/core.log could not be read"));
    }

    @ParameterizedTest
    @CsvSource({"job.log,job.log.1.gz", "job.log,job.log.gz", "job.log.1,job.log.2.gz"})
    void doesNotSendAFileAgainOnceItIsCompressed(String before, String after) throws IOException {
        Path log = write(before, "one\n");
        ship(log, 0);
        Path packed = folder.resolve(after);
        FollowerTest.gzip(log, packed);

        for (int call = 0; call < 2; call++) {
            ship(List.of(), Map.of(NamedFile.of(packed), () -> Files.newInputStream(packed)), null);
        }

        assertThat(kafka.all(Shipment.Chunk.class)).hasSize(1);
        assertThat(kafka.missing()).isEmpty();
    }

    @Test
    void sendsAFileThatIsLargerThanTheSpool() throws IOException {
        String text = "a line of the log\n".repeat(200_000);
        ship(write("job.log", text), 0);

        assertThat(kafka.texts(0).get("job.log").equals(text)).isTrue();
    }

    @Test
    void forgetsOldJobsOnlyWhenTheirFilesAreGone() throws IOException {
        Path log = write("job.log", "one\n");
        ship(log, 0);
        CheckpointStore checkpoints = CheckpointStore.of(home, "local", "7", ThisHost.name());

        CheckpointStore.sweep(home, Instant.now().plus(Duration.ofDays(40)), Files::exists);
        assertThat(checkpoints.latest()).isPresent();
        Files.delete(log);
        CheckpointStore.sweep(home, Instant.now().plus(Duration.ofDays(42)), Files::exists);
        assertThat(checkpoints.latest()).isEmpty();
    }

    @Test
    void opensStateOfVersionOneAndStillKnowsItsFile() throws IOException {
        Path samples = Path.of("src/test/resources/formats/v1");
        AttemptCheckpoint saved = StateFile.read(samples.resolve("attempt.json"), AttemptCheckpoint.class)
                .orElseThrow();
        SourceCheckpoint position = StateFile.read(samples.resolve("position.json"), SourceCheckpoint.class)
                .orElseThrow();

        assertThat(saved.ending().exitCode()).isZero();
        try (OpenFile file =
                new FileAccess().open(write("job.log", "the first line of a sample log\nand its second\n"))) {
            assertThat(Fingerprint.of(file, position.sent())).isEqualTo(position.fingerprint());
        }
        assertThatThrownBy(() -> StateFile.read(write("later.json", "{\"schema\":2}"), AttemptCheckpoint.class))
                .hasMessageContaining("later release");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private void ship(Path log, Integer exitCode) throws IOException {
        ship(List.of(NamedFile.of(log)), Map.of(), exitCode);
    }

    private void ship(List<NamedFile> files, Map<NamedFile, StreamOpener> streams, Integer exitCode)
            throws IOException {
        try (Shipper shipper = kafka.shipper(home, 500_000, Clock.systemUTC());
                NamedJob job = new NamedJob(
                        shipper, new JobName("local", "7", attempt, null, null), JobTraits.NONE, new FileAccess())) {
            files.forEach(job::watch);
            job.sendAll(streams, PATIENCE);
            job.end(exitCode);
            shipper.spool().flush(PATIENCE);
        }
    }
}
