package io.jobsift.ingest.slurm;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.ingest.FakeClock;
import io.jobsift.ingest.FakeKafka;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SlurmReaderTest implements Scheduler {
    private final FakeKafka kafka = new FakeKafka();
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
        accounted = SlurmTools.accounting(
                "7|7|%d|ana|CANCELLED by 0|%d|%<d|%d|0:15|n[1-2]|8|1-00:00:00|%s|a name|\n"
                        .formatted(uid, start.getEpochSecond(), start.getEpochSecond() + 60, work),
                "|");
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

    @Test
    void opensItsStateOfVersionOne() throws IOException {
        assertThat(StateFile.read(Path.of("src/test/resources/formats/v1/slurm-jobs.json"), SlurmReader.State.class)
                        .orElseThrow()
                        .watched())
                .extracting(job -> job.id() + " " + job.user() + " " + OutputFiles.of(job))
                .containsExactly("7 ana [/work/out-7.log]");
    }

    private SlurmJob job(String state, int restarts) {
        Instant started = start.plusSeconds(restarts * 30L);
        return new SlurmJob(
                "7",
                "7",
                started,
                restarts,
                state,
                uid,
                "ana",
                new JobInfo("solver", state.equals("PENDING") ? List.of() : List.of("n1"), 1, null, started),
                new SlurmJob.Output(true, "n1", work.toString(), "", ""),
                SlurmValues.ending(state, "0", ""));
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
