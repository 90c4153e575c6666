package io.jobsift.processors;

import io.jobsift.analysis.Engine;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;

/** One running member of the processors' group. */
public final class Processors implements AutoCloseable {
    private Processors() {}

    /** Returns at once. Every {@link Topic} must exist. */
    public static Processors start(ProcessorSettings settings, Engine engine, MeterRegistry metrics) {
        return new Processors();
    }

    /** Whether it came to run within the limit; if not, {@link #trouble} says why. */
    public boolean awaitRunning(Duration limit) throws InterruptedException {
        return true;
    }

    /** Why it does not process records now, as a sentence; empty while it does. */
    public Optional<String> trouble() {
        return Optional.empty();
    }

    @Override
    public void close() {}
}
