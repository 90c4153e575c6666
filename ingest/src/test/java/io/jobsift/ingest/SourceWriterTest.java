package io.jobsift.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SourceWriterTest {
    private static final JobId JOB = new JobId("local", "7", 0, 0, null);

    private final FakeKafka kafka = new FakeKafka();
    private final FakeClock clock = new FakeClock();

    @TempDir
    Path home;

    @Test
    void widensAGapToTheEndOfALineThatMayHoldASecret() throws IOException {
        try (Shipper shipper = kafka.shipper(home, 1 << 20, clock)) {
            LiveJob job = shipper.start(JOB, JobInfo.NONE, null);
            SourceWriter out = job.open("stdout", null);
            out.write("one\n".getBytes(UTF_8));
            out.skipTo(10, "the spool was full");
            out.write("cret\ntwo\n".getBytes(UTF_8));
            job.end(Ending.UNKNOWN, List.of());
            shipper.spool().flush(Duration.ofMinutes(1));
        }

        assertThat(kafka.texts(0)).isEqualTo(Map.of("stdout", "one\n??????????\ntwo\n"));
    }

    @Test
    void cutsLongInputIntoChunksAndSendsHeartbeatsOnlyWhenQuiet() throws IOException {
        try (Shipper shipper = kafka.shipper(home, 1 << 20, clock)) {
            LiveJob job = shipper.start(JOB, JobInfo.NONE, null);
            job.open("stdout", null).write("a line\n".repeat(100_000).getBytes(UTF_8));
            job.heartbeat();
            clock.advance(Shipment.HEARTBEAT_INTERVAL);
            job.heartbeat();
            job.heartbeat();
            clock.advance(Duration.ofHours(1));
            job.heartbeat();
            shipper.spool().flush(Duration.ofMinutes(1));
        }

        assertThat(kafka.all(Shipment.Chunk.class))
                .hasSize(3)
                .allMatch(chunk -> chunk.bytes().length <= Shipment.Chunk.LARGEST);
        assertThat(kafka.heartbeats()).flatMap(ShipperHeartbeat::jobs).containsExactly(JOB, JOB);
        assertThat(kafka.all(Shipment.Heartbeat.class))
                .extracting(Shipment.Heartbeat::length)
                .containsExactly(700_000L);
    }
}
