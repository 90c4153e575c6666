package io.jobsift.alerts;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;

/** The {@code notify} role: delivers {@link Topic#INCIDENTS} to the receivers. */
public final class Notifier implements AutoCloseable {
    private Notifier() {}

    /** Returns at once; Kafka and the receivers may come up later. */
    public static Notifier start(NotifierSettings settings, MeterRegistry meters) {
        return new Notifier();
    }

    /** What keeps incidents from being delivered now, in words. */
    public Optional<String> trouble() {
        return Optional.empty();
    }

    @Override
    public void close() {}
}
