package io.jobsift.alerts.send;

import java.time.Duration;

/** What came of one request. */
public sealed interface SendResult {
    record Delivered() implements SendResult {}

    /** The receiver objects to this very body, so sending it again is of no use. */
    record Refused(String reason) implements SendResult {}

    /** {@code asked} is how long the receiver wants to be left alone, or zero. */
    record Failed(String reason, Duration asked) implements SendResult {}
}
