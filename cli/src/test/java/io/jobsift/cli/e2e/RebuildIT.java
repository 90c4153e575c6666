package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebuildIT {
    @Test
    void lostIndicesComeBackFromKafkaWithTheSameCounts(@TempDir Path folder) throws IOException {
        Path log = Files.writeString(folder.resolve("job.log"), "still here\n".repeat(1000));
        try (Stack stack = Stack.own()) {
            stack.run("ship", "--once", "--job", "rebuilt", "--exit-code", 0, log)
                    .expect(0);
            Report before = stack.run("verdict", "rebuilt", "--wait", 240, "--json")
                    .expect(0)
                    .json(Report.class);

            assertThat(Stack.send(stack.searchRequest("/jobsift-*").DELETE()).statusCode())
                    .isEqualTo(200);

            await().atMost(Running.PATIENCE)
                    .pollInterval(Duration.ofMillis(500))
                    .untilAsserted(() -> {
                        assertThat(stack.get("/api/v1/jobs/rebuilt").body()).isEqualTo(Json.text(before));
                        assertThat(stack.get("/api/v1/search?q=still").body()).contains("\"lines\":1000,");
                        assertThat(stack.get("/api/v1/jobs/rebuilt/log").body()).isEqualTo(Files.readString(log));
                    });
        }
    }
}
