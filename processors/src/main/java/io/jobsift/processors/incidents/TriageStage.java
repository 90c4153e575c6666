package io.jobsift.processors.incidents;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Watermark;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.time.Instant;

/**
 * Runs a {@link Triage} on all sightings of a cluster. All three scopes are decided here: a crash is then one Kafka hop
 * from its incident, and this stage knows whether a fleet incident covers it. Its time is the job stage's, so working
 * off a backlog resolves nothing early.
 */
public final class TriageStage implements Stage {
    public static final String STORE = "incident-triage";

    private final Watermark watermark;
    private final Triage triage;

    public TriageStage(Task task) {
        watermark = new Watermark(task);
        triage = new Triage(
                new StoredTimedTables(task.store()),
                new ToTopic(task),
                task.deadlines().expiry());
    }

    @Override
    public void accept(Input input) {
        if (!input.key().equals(Routes.EVERYWHERE)) {
            triage.see(Json.read(input.value(), Sighting.class));
            return;
        }
        Digest.Tick tick = Codec.decode(input.value(), Digest.Tick.class);
        long before = watermark.now();
        watermark.advance(tick.partition(), tick.time());
        if (watermark.now() > before) {
            triage.tick(Instant.ofEpochMilli(watermark.now()));
        }
    }

    private record ToTopic(Task task) implements IncidentSink {
        @Override
        public void publish(Incident incident) {
            task.send(Topic.INCIDENTS, incident.id(), Json.bytes(incident), task.now());
            task.commitSoon();
        }

        @Override
        public void forget(String id) {
            task.send(Topic.INCIDENTS, id, null, task.now());
        }
    }
}
