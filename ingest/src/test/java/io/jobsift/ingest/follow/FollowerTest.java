package io.jobsift.ingest.follow;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.ingest.FakeClock;
import io.jobsift.ingest.FakeKafka;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FollowerTest {
    private static final String HEADER = "the same banner in every log\n".repeat(200);

    private final FakeKafka kafka = new FakeKafka();
    private final FakeClock clock = new FakeClock();

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Path log;
    private Path followed;
    private long limit = Spool.DEFAULT_LIMIT;
    private String job = "7";
    private FileAccess access = new FileAccess();
    private Shipper shipper;
    private Follower follower;

    @BeforeEach
    void nameTheLog() {
        log = folder.resolve("job.log");
        followed = log;
    }

    @AfterEach
    void kill() {
        if (follower != null) {
            follower.close();
            shipper.close();
        }
        follower = null;
    }

    @Test
    void waitsForAFileAndSendsALastLineWithoutNewline() throws IOException {
        poll();
        append(log, "one\ntw");

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\ntw"));
    }

    @Test
    void followsARenamedFileThatIsStillWrittenTo() throws IOException {
        followed = folder;
        append(log, "one\n");
        poll();
        Path rotated = Files.move(log, folder.resolve("job.log.1"));
        append(log, "new\n");
        poll();
        append(rotated, "two\n");

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\ntwo\n", "job.log#2", "new\n"));
    }

    @Test
    void takesUnreadLinesFromTheCopyOfATruncatedFile() throws IOException {
        append(log, "one\n");
        poll();
        kill();
        append(log, "two\n");
        Files.copy(log, folder.resolve("job.log.1"));
        Files.writeString(log, "a longer second life\n");

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\ntwo\n", "job.log#2", "a longer second life\n"));
        assertThat(kafka.missing()).isEmpty();
    }

    @Test
    void doesNotSendACopyThatWasMadeBeforeTheLastWrites() throws IOException {
        followed = folder;
        append(log, HEADER);
        poll();
        Files.copy(log, folder.resolve("job.log.1"));
        append(log, "between copy and truncation\n");
        poll();
        Files.writeString(log, "new\n");

        assertThat(texts())
                .isEqualTo(Map.of("job.log", HEADER + "between copy and truncation\n", "job.log#2", "new\n"));
    }

    @Test
    void findsAWholeGenerationThatCameAndWentWhileItWasDown() throws IOException {
        append(log, "one\n");
        poll();
        kill();
        Files.move(log, folder.resolve("job.log.2"));
        Files.setLastModifiedTime(
                Files.writeString(folder.resolve("job.log.1"), "two\n"),
                FileTime.from(Instant.now().plusSeconds(1)));
        append(log, "three\n");

        assertThat(texts().values()).containsExactlyInAnyOrder("one\n", "two\n", "three\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsWhatWasCompressedBeforeItWasRead(boolean killed) throws IOException {
        append(log, "one\n");
        poll();
        if (killed) {
            kill();
        }
        append(log, "two\n");
        gzip(log, folder.resolve("job.log.2.gz"));
        gzip(Files.writeString(log, "three\n"), folder.resolve("job.log.1.gz"));
        append(log, "four\n");
        poll();
        clock.advance(Duration.ofSeconds(10));

        assertThat(texts())
                .isEqualTo(Map.of("job.log", "one\ntwo\n", "job.log.1.gz", "three\n", "job.log#2", "four\n"));
        assertThat(kafka.missing()).isEmpty();
    }

    @Test
    void sendsOneHeartbeatForAllQuietJobs() throws IOException {
        job = null;
        followed = folder;
        for (String id : List.of("1", "2", "3")) {
            append(folder.resolve("slurm-" + id + ".out"), "one\n");
        }
        poll();
        clock.advance(Shipment.HEARTBEAT_INTERVAL);
        append(folder.resolve("slurm-2.out"), "two\n");
        texts();

        assertThat(kafka.heartbeats())
                .singleElement()
                .satisfies(heartbeat ->
                        assertThat(heartbeat.jobs()).extracting(JobId::job).containsExactlyInAnyOrder("1", "3"));
        assertThat(kafka.all(Shipment.Heartbeat.class)).isEmpty();
    }

    @Test
    void aCrashDoesNotWaitBehindAFlood() throws IOException {
        followed = folder;
        append(folder.resolve("flood.log"), HEADER.repeat(2000));
        append(log, "one\n");
        poll(1);
        append(log, "crash\n");
        poll(1);
        shipper.spool().flush(Duration.ofMinutes(1));

        assertThat(kafka.texts(0)).containsEntry("job.log", "one\ncrash\n");
        assertThat(kafka.texts(0).get("flood.log").length()).isLessThan(HEADER.length() * 1000);
    }

    @Test
    void aPowerCutThatTakesTheSpoolLosesNoLine(@TempDir Path afterCut) throws IOException {
        kafka.setAway(true);
        // No spool can be written, so only memory has the line.
        Files.createFile(home.resolve("spool"));
        append(log, "one\n");
        poll();
        try (Stream<Path> files = Files.walk(home.resolve("positions"))) {
            for (Path file : files.toList()) {
                Files.copy(file, afterCut.resolve(home.relativize(file)));
            }
        }
        kill();
        home = afterCut;
        kafka.setAway(false);

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\n"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tellsARewrittenFileFromOneThatBeginsAndEndsAlike(boolean killed) throws IOException {
        append(log, HEADER + "good\n" + HEADER);
        poll();
        if (killed) {
            kill();
        }
        Files.setLastModifiedTime(
                Files.writeString(log, HEADER + "fail\n" + HEADER),
                FileTime.from(Instant.now().plusSeconds(1)));

        assertThat(texts()).containsEntry("job.log#2", HEADER + "fail\n" + HEADER);
        assertThat(kafka.missing()).hasSize(killed ? 1 : 0);
    }

    @Test
    void keepsFilesApartThatBeginAlike() throws IOException {
        followed = folder;
        append(log, HEADER);
        append(folder.resolve("job.log.1"), HEADER + "rank 1 crashed\n");
        append(folder.resolve("other.log"), HEADER);

        assertThat(texts())
                .isEqualTo(Map.of("job.log", HEADER, "other.log", HEADER, "job.log.1", HEADER + "rank 1 crashed\n"));
    }

    @Test
    void doesNotTakeACachedSizeForTruncation() throws IOException {
        append(log, "one\ntwo\n");
        poll();
        FileTime earlier = FileTime.from(Instant.now().minusSeconds(9));
        Files.setLastModifiedTime(Files.writeString(log, "one\n"), earlier);
        poll();
        append(log, "two\nthree\n");

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\ntwo\nthree\n"));
    }

    @Test
    void opensTheFileAgainWhenItsHandleGoesStale() throws IOException {
        List<OpenFile> handles = new ArrayList<>();
        access = new FileAccess() {
            @Override
            public OpenFile open(Path path) throws IOException {
                handles.add(0, super.open(path));
                return handles.get(0);
            }
        };
        append(log, "one\n");
        poll();
        handles.get(0).close();
        append(log, "two\n");

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\ntwo\n"));
    }

    @Test
    void waitsWhileTheSpoolIsFullAndReportsWhatIsTruncatedMeanwhile() throws IOException {
        limit = 2000;
        kafka.setAway(true);
        append(log, HEADER);
        poll();
        append(log, "lost\n");
        poll();
        Files.setLastModifiedTime(
                Files.writeString(log, "new\n"), FileTime.from(Instant.now().plusSeconds(1)));
        poll();
        kafka.setAway(false);
        shipper.spool().flush(Duration.ofMinutes(1));
        poll();
        shipper.spool().flush(Duration.ofMinutes(1));

        assertThat(texts()).isEqualTo(Map.of("job.log", HEADER + "?????", "job.log#2", "new\n"));
    }

    @Test
    void keepsASecretOutOfTheHomeAcrossARestart() throws IOException {
        kafka.setAway(true);
        append(log, "one\nPASSWORD=hunt");
        poll();
        kill();
        append(log, "er2\n");
        poll();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("hunt", "er2");
            }
        }
        kafka.setAway(false);

        assertThat(texts()).isEqualTo(Map.of("job.log", "one\nPASSWORD=*******\n"));
    }

    @Test
    void endsAJobWhoseFilesAreGone() throws IOException {
        job = null;
        followed = folder;
        append(folder.resolve("slurm-12.out"), "one\n");
        poll();
        Files.delete(folder.resolve("slurm-12.out"));
        for (int i = 0; i < 3; i++) {
            poll();
            clock.advance(Duration.ofMinutes(2));
        }

        assertThat(texts()).isEqualTo(Map.of("slurm-12.out", "one\n"));
        assertThat(kafka.all(Shipment.Ended.class))
                .extracting(ended -> ended.job().job())
                .containsExactly("12");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void sendsEveryLineOnceThroughRandomRotationsKillsAndOutages(int seed) throws IOException {
        Random random = new Random(seed);
        followed = seed % 2 == 0 ? folder : log;
        List<String> lines = new ArrayList<>();
        int rotations = 0;
        for (int step = 0; step < 40; step++) {
            lines.add("this is line " + step);
            append(log, lines.get(step) + "\n");
            // File times are coarser than this test is fast.
            Files.setLastModifiedTime(log, FileTime.from(clock.instant().plusSeconds(step)));
            switch (step == 0 ? 0 : random.nextInt(7)) {
                case 0, 1, 2 -> poll();
                case 3 -> kill();
                case 4 -> kafka.setAway(random.nextBoolean());
                default -> rotate(++rotations, random.nextBoolean());
            }
        }
        kafka.setAway(false);

        assertThat(texts().values().stream().flatMap(String::lines)).containsExactlyInAnyOrderElementsOf(lines);
    }

    static IntStream seeds() {
        return IntStream.range(60, 80);
    }

    @Test
    void amongManyFilesSeesGrowthWithinASecondAndRotationWithinFour() throws IOException {
        followed = folder;
        for (int other = 0; other < 900; other++) {
            append(folder.resolve("other" + other + ".log"), "quiet\n");
        }
        append(log, "one\n");
        poll();
        append(log, "two\n");

        assertThat(texts()).containsEntry("job.log", "one\ntwo\n");

        rotate(1, false);
        append(log, "three\n");
        poll(30);

        assertThat(texts()).containsValues("one\ntwo\n", "three\n").hasSize(902);
    }

    private void rotate(int count, boolean copy) throws IOException {
        for (int age = count - 1; age >= 1; age--) {
            Files.move(Path.of(log + "." + age), Path.of(log + "." + (age + 1)));
        }
        if (copy) {
            Files.copy(log, Path.of(log + ".1"), StandardCopyOption.COPY_ATTRIBUTES);
            FileTime written = Files.getLastModifiedTime(log);
            Files.setLastModifiedTime(
                    Files.write(log, new byte[0]),
                    FileTime.from(written.toInstant().plusMillis(1)));
        } else {
            Files.move(log, Path.of(log + ".1"));
        }
    }

    static void gzip(Path file, Path packed) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(file, out);
        }
        Files.setLastModifiedTime(packed, Files.getLastModifiedTime(file));
        Files.delete(file);
    }

    private void poll() throws IOException {
        poll(10);
    }

    private void poll(int ticks) throws IOException {
        if (follower == null) {
            shipper = kafka.shipper(home, limit, clock);
            JobNames names = new JobNames("local", job, null, null, null);
            Follower.Settings settings = new Follower.Settings(names, JobTraits.NONE, null, job == null, _file -> true);
            follower = new Follower(shipper, List.of(new Discovery(followed, _file -> true, home)), settings, access);
        }
        for (int i = 0; i < ticks; i++) {
            follower.tick();
        }
    }

    private Map<String, String> texts() throws IOException {
        poll();
        shipper.spool().flush(Duration.ofMinutes(1));
        return kafka.texts(0);
    }

    private static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
