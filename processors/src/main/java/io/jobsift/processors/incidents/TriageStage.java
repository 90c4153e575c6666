package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.time.Duration;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a {@link Triage} on all sightings of a cluster. */
final class TriageStage extends ContextualProcessor<String, byte[], String, byte[]> implements IncidentSink {
    static final String STORE = "incident-triage";

    private static final Logger LOG = LoggerFactory.getLogger(TriageStage.class);

    private final StageClock clock = new StageClock();
    private final Duration expiry;
    private @Nullable Triage triage;

    TriageStage(Duration expiry) {
        this.expiry = expiry;
    }

    @Override
    public void init(ProcessorContext<String, byte[]> context) {
        super.init(context);
        Triage started = new Triage(StoreShelf.in(context.getStateStore(STORE)), this, expiry);
        context.schedule(StageClock.TICK, PunctuationType.WALL_CLOCK_TIME, wall -> started.tick(clock.tick(wall)));
        triage = started;
    }

    @Override
    public void process(Record<String, byte[]> record) {
        Sighting sighting;
        try {
            sighting = Json.read(requireNonNullElse(record.value(), new byte[0]), Sighting.class);
        } catch (FormatException e) {
            LOG.warn("Skipped a record of {}: {}", Topic.SIGHTINGS.topicName(), e.getMessage());
            return;
        }
        clock.saw(sighting.at());
        requireNonNull(triage).see(sighting);
    }

    @Override
    public void publish(Incident incident) {
        context()
                .forward(new Record<>(
                        incident.id(), Json.bytes(incident), context().currentSystemTimeMs()));
    }

    @Override
    public void forget(String id) {
        context().forward(new Record<String, byte[]>(id, null, context().currentSystemTimeMs()));
    }
}
