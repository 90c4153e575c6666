package io.jobsift.alerts;

import java.time.Duration;

/** What came of one request. */
sealed interface Outcome {
    record Delivered() implements Outcome {}

    /** The receiver objects to this very body, so sending it again is of no use. */
    record Refused(String reason) implements Outcome {}

    /** {@code asked} is how long the receiver wants to be left alone, or zero. */
    record Failed(String reason, Duration asked) implements Outcome {}
}
