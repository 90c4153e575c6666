package io.jobsift.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class FramesTest {
    private static final JobId JOB = new JobId("local", "4711", 0, 0, "ana");
    private static final Source SOURCE = new Source("a", "job.log", 0, null);
    private static final byte[] BYTES = {0, 'a', '\n', (byte) 0xff};

    @Test
    void aChunkKeepsItsBytes() {
        Shipment sent = new Shipment.Chunk(JOB, SOURCE, 7, Instant.EPOCH, Instant.EPOCH, BYTES);

        assertThat(Frames.shipment(Frames.encode(sent)))
                .usingRecursiveComparison()
                .isEqualTo(sent);
    }

    @Test
    void aLogBlockKeepsItsBytes() {
        LogBlock sent = new LogBlock(JOB, SOURCE, 7, 2, 1, Instant.EPOCH, BYTES);

        assertThat(Frames.logBlock(Frames.encode(sent)))
                .usingRecursiveComparison()
                .isEqualTo(sent);
    }

    @Test
    void anAnnouncementIsKeyedByItsJob() {
        Shipment sent = new Shipment.Announced(JOB, "s", List.of(new Shipment.Opening(SOURCE, 3)), true, List.of());

        assertThat(Frames.shipment(Frames.encode(sent))).isEqualTo(sent);
        assertThat(sent.key()).isEqualTo(JOB.address());
    }

    @Test
    void aLaterVersionIsRefusedByName() {
        byte[] frame = Frames.encode(new Shipment.Closed(JOB, SOURCE, 0));
        frame[0] = 2;

        assertThatThrownBy(() -> Frames.shipment(frame))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("version 2");
    }
}
