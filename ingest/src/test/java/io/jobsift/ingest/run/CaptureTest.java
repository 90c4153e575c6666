package io.jobsift.ingest.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

final class CaptureTest {
    @Test
    void dropsItsOldestBytesRatherThanWaitForAReaderThatIsStuck() throws InterruptedException {
        Capture capture = new Capture();
        capture.expectNoReader();
        for (int i = 0; i < 40; i++) {
            capture.add(Capture.Channel.STDOUT, new byte[1 << 20]);
        }

        assertThat(capture.length(Capture.Channel.STDOUT)).isEqualTo(40 << 20);
        assertThat(capture.take(Duration.ZERO))
                .extracting(Capture.Block::offset)
                .containsExactly(24L << 20);
    }
}
