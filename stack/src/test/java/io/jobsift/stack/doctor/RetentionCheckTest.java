package io.jobsift.stack.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.search.indexer.Retention;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RetentionCheckTest {
    @Test
    void warnsWhenTheSizeKeepsFewerDaysThanTheAgePromises() {
        assertThat(RetentionCheck.of(Duration.ofDays(1), Retention.DEFAULT.logs()))
                .isEqualTo(CheckResult.warn(
                        "retention",
                        "At the present rate retention.logs_size holds 1 day of logs, not the 14 days of"
                                + " retention.logs_age. Those need 280 GiB."));
        assertThat(RetentionCheck.of(Duration.ofDays(14), Retention.DEFAULT.logs())
                        .status())
                .isEqualTo(CheckResult.Status.OK);
    }
}
