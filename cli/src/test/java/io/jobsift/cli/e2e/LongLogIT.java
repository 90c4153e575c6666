package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Report;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a job's page holds does not grow with its log. */
class LongLogIT {
    private static final int STEPS = 200_000;

    @Test
    void thePageFoldsEveryStepIntoOneLineAndOpensAtTheCause() throws IOException {
        StringBuilder log = new StringBuilder();
        IntStream.rangeClosed(1, STEPS)
                .forEach(step -> log.append("advanced to cell ").append(step).append('\n'));
        Visitor visitor = Visitor.of(Stack.shared(), "long-log");
        Report report = visitor.ship("long-log", "job.log", log + "corrupted size vs. prev_size\n");

        assertThat(visitor.get("/jobs/" + report.key()).body())
                .contains(
                        "200,001 lines in 2 messages",
                        "×200,000",
                        "numbers vary",
                        "advanced to cell 199999",
                        "at line 200,001")
                .hasSizeLessThan(30_000);
        assertThat(visitor.get("/jobs/" + report.key() + "/log?line=123456").body())
                .contains("advanced to cell 123356<", "advanced to cell 123555<")
                .doesNotContain("advanced to cell 123355<", "advanced to cell 123556<");
    }
}
