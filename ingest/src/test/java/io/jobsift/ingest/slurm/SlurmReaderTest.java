package io.jobsift.ingest.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.jobsift.ingest.FakeClock;
import io.jobsift.ingest.FakeKafka;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SlurmReaderTest implements Scheduler {
    private final FakeKafka kafka = new FakeKafka();
    private final Queue<List<AccountingFormat.Attempt>> answers = new ArrayDeque<>();
    private final FakeClock clock = new FakeClock();
    private final Instant start = clock.instant().minusSeconds(60);

    @TempDir
    Path home;

    @TempDir
    Path work;

    @TempDir
    Path hooks;

    private List<SlurmJob> queue = List.of();
    private List<SlurmJob> accounted = List.of();
    private Map<String, String> scripts = Map.of();
    private long uid;
    private Path out;

    @Override
    public List<SlurmJob> queue() {
        return queue;
    }

    @Override
    public List<SlurmJob> endedSince(Instant time) {
        return accounted;
    }

    @Override
    public List<AccountingFormat.Attempt> accounted(Collection<String> ids) throws IOException {
        if (answers.isEmpty()) {
            throw new IOException("sacct failed: Slurm accounting storage is disabled");
        }
        return answers.remove();
    }

    @Override
    public String script(SlurmJob job) {
        return scripts.getOrDefault(job.id(), "");
    }

    @Override
    public Optional<String> mailUser(SlurmJob job) {
        return Optional.empty();
    }

    @Override
    public String hostName(String node) {
        return "machine";
    }

    @Override
    public WriteMode usualWriteMode() {
        return WriteMode.TRUNCATES;
    }

    @BeforeEach
    void findTheOwner() throws IOException {
        uid = (Integer) Files.getAttribute(work, "unix:uid");
        out = work.resolve("slurm-7.out");
    }

    @Test
    void endsAJobOnceHoweverOftenItIsListed() throws Exception {
        Files.writeString(out, "one\n");
        read(job("RUNNING", 0));
        Files.writeString(out, "two\n", StandardOpenOption.APPEND);
        read(job("COMPLETING", 0));
        assertThat(states()).isEmpty();
        read(job("TIMEOUT", 0));
        read(job("TIMEOUT", 0));

        assertThat(kafka.texts(0)).isEqualTo(Map.of("slurm-7.out", "one\ntwo\n"));
        assertThat(states()).containsExactly("TIMEOUT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "first\n"})
    void givesEachAttemptItsOwnLinesWhetherItTruncatesOrAppends(String kept) throws Exception {
        Files.setLastModifiedTime(Files.writeString(out, "first\n"), FileTime.from(start.plusSeconds(1)));
        read(job("RUNNING", 0));
        read(job("PENDING", 1));
        Files.writeString(out, kept + "second\n");
        read(job("COMPLETED", 1));

        assertThat(kafka.texts(0)).isEqualTo(Map.of("slurm-7.out", "first\n"));
        assertThat(kafka.texts(1)).isEqualTo(Map.of("slurm-7.out", "second\n"));
        assertThat(states()).containsExactly("REQUEUED", "COMPLETED");
        assertThat(kafka.missing()).isEmpty();
    }

    @Test
    void doesNotGiveALaterAttemptsLinesToAnEarlierOne() throws Exception {
        Files.writeString(out, "first\n");
        read(job("RUNNING", 0));
        Files.writeString(out, "crash\n", StandardOpenOption.APPEND);
        read(job("RUNNING", 1));

        assertThat(kafka.texts(0).get("slurm-7.out")).doesNotContain("crash");
        assertThat(kafka.texts(1).get("slurm-7.out")).contains("crash");
    }

    @Test
    void doesNotReadWhatAnEarlierJobLeftInTheFile() throws Exception {
        Files.setLastModifiedTime(Files.writeString(out, "an old crash\n"), FileTime.from(start.minusSeconds(600)));
        read(job("RUNNING", 0));
        Files.writeString(out, "fresh\n");
        read(job("COMPLETED", 0));

        assertThat(kafka.texts(0)).isEqualTo(Map.of("slurm-7.out", "fresh\n"));
    }

    @Test
    void learnsFromAccountingOfAJobThatCameAndWentWhileItWasDown() throws Exception {
        read();
        Files.writeString(out, "one\n");
        accounted = List.of(SlurmRows.accounted(
                        "JobID=7 UID=%d State=CANCELLED by 0 Start=%d End=%d NodeList=n[1-2] Timelimit=1-00:00:00 WorkDir=%s"
                                .formatted(uid, start.getEpochSecond(), start.getEpochSecond() + 60, work))
                .get(0)
                .job());
        clock.advance(Duration.ofHours(1));
        read();

        assertThat(kafka.texts(0)).isEqualTo(Map.of("slurm-7.out", "one\n"));
        assertThat(states()).containsExactly("CANCELLED");
        assertThat(kafka.all(Shipment.Started.class).get(0).info())
                .extracting(JobInfo::hosts, JobInfo::timeLimitSeconds)
                .containsExactly(List.of("n1", "n2"), 86_400L);
    }

    @Test
    void takesARecordOfVersionOneFromTheHookAndSetsRubbishAside() throws Exception {
        Files.copy(Path.of("src/test/resources/formats/v1/hook-record.v1"), hooks.resolve("1.v1"));
        Files.writeString(hooks.resolve("2.v1"), "rubbish");
        read();

        assertThat(kafka.all(Shipment.Ended.class)).singleElement().satisfies(ended -> {
            assertThat(ended.job().job()).isEqualTo("2_2");
            assertThat(ended.job().owner()).isEqualTo("ana");
            assertThat(ended.ending().exitCode()).isEqualTo(3);
        });
        assertThat(kafka.missing()).singleElement().asString().contains("slurm-2_2.out was not found");
        assertThat(hooks.toFile().list()).containsExactly("2.v1.bad");
    }

    @Test
    void saysSoWhenNobodyKnowsHowAJobEnded() throws Exception {
        Files.writeString(out, "one\n");
        read(job("RUNNING", 0));
        read();

        assertThat(kafka.all(Shipment.Ended.class))
                .extracting(Shipment.Ended::ending)
                .containsExactly(Ending.UNKNOWN);
        assertThat(kafka.missing()).singleElement().asString().contains("forgot");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsNeitherAFifoNorAnotherUsersFile(boolean fifo) throws Exception {
        if (fifo) {
            assertThat(new ProcessBuilder("mkfifo", out.toString()).start().waitFor())
                    .isZero();
        } else {
            Files.createSymbolicLink(out, Files.writeString(work.resolve("private"), "private\n"));
            uid++;
        }
        read(job("COMPLETED", 0));

        assertThat(kafka.texts(0)).isEmpty();
        assertThat(kafka.missing()).singleElement().asString().contains("not a regular file of the job's owner");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2"})
    void opensItsStateOfEveryVersion(String version) throws IOException {
        Path sample = Path.of("src/test/resources/formats", version, "slurm-jobs.json");

        assertThat(StateFile.read(sample, SlurmReader.State.class, SlurmReader.State.SCHEMA)
                        .orElseThrow()
                        .watched())
                .extracting(job -> job.id() + " " + job.user() + " "
                        + OutputFiles.named(job).get(0).path())
                .containsExactly("7 ana /work/out-7.log");
    }

    @ParameterizedTest
    @CsvSource({"0,11,1", "1,15,0", "1,256,1"})
    void withoutAccountingTheWorstStatusOfTheStepsCountsUnlessARequeueLeftIt(int restarts, int derived, int steps)
            throws Exception {
        Files.writeString(out, "next\n");

        read(job("State=COMPLETED RestartCnt=" + restarts + " DerivedEC=" + derived));

        assertThat(kafka.all(Shipment.Ended.class).get(0).ending().failedSteps())
                .hasSize(steps);
    }

    @Test
    void waitsForAccountingToLearnOfAFailedStep() throws Exception {
        Files.writeString(out, "next\n");
        answers.add(SlurmRows.accounted("JobID=7", "JobID=7.batch"));
        answers.add(SlurmRows.accounted("JobID=7", "JobID=7.batch", "JobID=7.0 State=FAILED ExitCode=1:0"));

        read(job("State=COMPLETED RestartCnt=0 DerivedEC=256"));

        assertThat(kafka.all(Shipment.Ended.class).get(0).ending().failedSteps())
                .extracting(FailedStep::id)
                .containsExactly("7.0");
    }

    @Test
    void readsTheLogsThatTheScriptTheCommentOrTheIdNames() throws Exception {
        scripts = Map.of(
                "7",
                "srun --output=logs/step-%s.log ./a.out <input.txt >\"$dir/run.log\" 2>&1; rm *.log; cat /etc/x.log");
        Files.createDirectory(work.resolve("logs"));
        List<String> own = List.of("slurm-7.out", "logs/step-0.log", "run.log", "rank0-007.err", "trace.dat");
        for (String name : Stream.concat(
                        own.stream(), Stream.of("other.log", "run-17.log", "slurm-3_7.out", "input.txt", "7.h5"))
                .toList()) {
            Files.writeString(work.resolve(name), name + "\n");
        }
        Files.setLastModifiedTime(work.resolve("input.txt"), FileTime.from(start.minusSeconds(1)));
        Files.writeString(work.resolve("a.out"), "\u007fELF");

        read(job("State=COMPLETED Comment=tuning jobsift=trace.dat"));

        assertThat(kafka.texts(0).values()).map(String::strip).containsExactlyInAnyOrderElementsOf(own);
        assertThat(kafka.missing()).isEmpty();
    }

    @Test
    void leavesALogThatItOnlyNamesToTheJobThatWritesIt() throws Exception {
        scripts = Map.of("7", "grep loss train.log", "8", "./train >train.log");
        Files.writeString(out, "loss 3\n");
        Files.writeString(work.resolve("train.log"), "crash\n");

        read(job("State=COMPLETED"), job("JobID=8"));

        assertThat(texts("7")).isEqualTo("loss 3\n");
        assertThat(texts("8")).isEqualTo("crash\n");
    }

    @Test
    void saysSoWhenNothingAtAllWasRead() throws Exception {
        Files.createFile(out);

        read(job("COMPLETED", 0));

        assertThat(kafka.missing()).singleElement().asString().startsWith("Nothing of the job was read");
    }

    @Test
    void findsAFileUnderTheMachinesNameAsSlurmGaveItUpTo2505() throws Exception {
        Files.writeString(work.resolve("machine-%r.out"), "one\n");

        read(job("State=COMPLETED STDOUT=%N-%r.out"));

        assertThat(texts("7")).isEqualTo("one\n");
    }

    @Test
    void jobsThatAppendToOneFileInTurnEachGetTheirOwnLines() throws Exception {
        String first = "STDOUT=all.log ";
        String second = first + "JobID=8 ";
        try (Shipper shipper = kafka.shipper(home, Spool.DEFAULT_LIMIT, clock);
                SlurmReader reader = new SlurmReader(
                        shipper,
                        this,
                        new SlurmReader.Settings("local", Duration.ofSeconds(13), hooks),
                        Runnable::run)) {
            queue = List.of(job(first), job(second + "State=PENDING NodeList="));
            write(reader, "the first starts\n");
            write(reader, "the first ends\n");
            String end = "State=COMPLETED EndTime=" + (clock.instant().getEpochSecond() - 1);
            write(reader, "");
            second += "StartTime=" + clock.instant().getEpochSecond();
            write(reader, "the second crashes\n");
            queue = List.of(job(first + end), job(second));
            write(reader, "");
            write(reader, "");
            queue = List.of(
                    job(second + " State=FAILED EndTime=" + clock.instant().getEpochSecond()));
            IntStream.range(0, 5).forEach(_step -> write(reader, ""));
            shipper.spool().flush(Duration.ofMinutes(1));
        }

        assertThat(texts("7")).isEqualTo("the first starts\nthe first ends\n");
        assertThat(texts("8")).isEqualTo("the second crashes\n");
        assertThat(kafka.missing()).isEmpty();
        assertThat(states()).containsExactly("COMPLETED", "FAILED");
    }

    @Test
    void jobsThatWriteToOneFileAtOnceAreToldWhere() throws Exception {
        Files.writeString(work.resolve("all.log"), "whose?\n");

        read(job("STDOUT=all.log State=COMPLETED"), job("STDOUT=all.log State=COMPLETED JobID=8"));

        assertThat(kafka.missing())
                .hasSize(2)
                .allMatch(note -> note.matches(".*all.log is shared with job [78]. Bytes 0 to 7 .*"));
    }

    @Test
    void aRerunThatTruncatesAndPrintsTheSameGetsAllOfIt() throws Exception {
        scripts = Map.of("8", "#SBATCH --open-mode=truncate");
        Path log =
                Files.setLastModifiedTime(Files.writeString(work.resolve("all.log"), "crash\n"), FileTime.from(start));
        read(job("STDOUT=all.log State=FAILED"));
        Files.writeString(log, "crash\ndone\n");

        read(job("STDOUT=all.log State=COMPLETED JobID=8 StartTime="
                + start.plusSeconds(30).getEpochSecond()));

        assertThat(texts("8")).isEqualTo("crash\ndone\n");
    }

    /** Appends to {@code all.log}, and lets the reader work for three seconds. */
    private void write(SlurmReader reader, String text) {
        assertThatCode(() -> {
                    if (!text.isEmpty()) {
                        Path log = Files.writeString(
                                work.resolve("all.log"), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                        Files.setLastModifiedTime(log, FileTime.from(clock.instant()));
                    }
                    for (int i = 0; i < 6; i++) {
                        reader.tick();
                        clock.advance(Duration.ofMillis(500));
                    }
                })
                .doesNotThrowAnyException();
    }

    private String texts(String job) {
        return kafka.all(Shipment.Chunk.class).stream()
                .filter(chunk -> chunk.job().job().equals(job))
                .map(chunk -> new String(chunk.bytes(), UTF_8))
                .collect(Collectors.joining());
    }

    private SlurmJob job(String state, int restarts) {
        long started = start.plusSeconds(restarts * 30L).getEpochSecond();
        return job("State=%s RestartCnt=%d SubmitTime=%d StartTime=%<d NodeList=%s"
                .formatted(state, restarts, started, state.equals("PENDING") ? "" : "n1"));
    }

    private SlurmJob job(String fields) {
        return SlurmRows.queued(
                ("UserID=%d WorkDir=%s StartTime=%d %s".formatted(uid, work, start.getEpochSecond(), fields)).strip());
    }

    /** A reader's whole life, so that every step is also a restart. */
    private void read(SlurmJob... listed) throws Exception {
        queue = List.of(listed);
        SlurmReader.Settings settings = new SlurmReader.Settings("local", Duration.ZERO, hooks);
        try (Shipper shipper = kafka.shipper(home, Spool.DEFAULT_LIMIT, clock);
                SlurmReader reader = new SlurmReader(shipper, this, settings, Runnable::run)) {
            for (int i = 0; i < 3; i++) {
                reader.tick();
            }
            shipper.spool().flush(Duration.ofMinutes(1));
        }
    }

    private List<String> states() {
        return kafka.all(Shipment.Ended.class).stream()
                .map(ended -> ended.ending().schedulerStateText())
                .toList();
    }
}
