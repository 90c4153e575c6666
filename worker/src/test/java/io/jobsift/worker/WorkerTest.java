package io.jobsift.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkerTest {
    @Test
    @Timeout(60)
    void beginsAFailedTaskAgainSaysWhyAndStopsInTheMiddleOfAWait() throws InterruptedException {
        BlockingQueue<String> troubles = new LinkedBlockingQueue<>();
        Worker worker = new Worker("test", failure -> "It is " + failure.getMessage(), self -> {
                    troubles.add(self.trouble().orElseThrow(() -> new IllegalStateException("away")));
                    self.sleep(Duration.ofDays(1));
                })
                .start();

        assertThat(troubles.take()).isEqualTo("It is away");
        Worker.stopAll(List.of(worker), Duration.ofDays(1));
        assertThat(worker.trouble()).contains("The thread test has stopped.");
    }
}
