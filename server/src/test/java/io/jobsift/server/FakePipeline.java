package io.jobsift.server;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.Decision;
import io.jobsift.server.api.Pipeline;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what is shipped, or fails as Kafka does when it is away. */
final class FakePipeline implements Pipeline {
    final List<SpoolRecord> stored = new CopyOnWriteArrayList<>();
    volatile boolean away;

    @Override
    public void store(List<SpoolRecord> records) throws IOException {
        if (away) {
            throw new IOException("Kafka is away");
        }
        stored.addAll(records);
    }

    @Override
    public void publish(Decision decision) {
        throw new AssertionError("No request here may publish a decision");
    }

    @Override
    public void publish(Silence silence) {
        throw new AssertionError("No request here may publish a silence");
    }

    @Override
    public List<Silence> readSilences() {
        return List.of();
    }

    @Override
    public Silences knownSilences() {
        return new Silences();
    }

    @Override
    public boolean catchUp(Duration limit) {
        return true;
    }
}
