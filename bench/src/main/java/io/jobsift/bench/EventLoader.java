package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Map;

/** Folds logs as the pipeline does and puts their events straight into its indices, in a fraction of its time. */
final class EventLoader {
    private static final int BULK_BYTES = 4 << 20;
    private static final DateTimeFormatter INDEX =
            DateTimeFormatter.ofPattern("'jobsift-events-'uuuu.MM.dd").withZone(ZoneOffset.UTC);

    private final Stack stack;
    private final Instant now = Instant.now();
    private final ByteArrayOutputStream bulk = new ByteArrayOutputStream();
    private long events;

    private EventLoader(Stack stack) {
        this.stack = stack;
    }

    /** Returns the number of events, once they can be searched. Each job is a minute older than the last. */
    static long load(Stack stack, Jobs jobs) throws IOException, InterruptedException {
        EventLoader loader = new EventLoader(stack);
        for (Map.Entry<String, JobLog> job : jobs.byId().entrySet()) {
            loader.add(new JobId("local", job.getKey(), 0, 0, "ana"), job.getValue());
        }
        loader.flush();
        Stack.send(stack.searchRequest("/_refresh"));
        return loader.events;
    }

    private void add(JobId job, JobLog log) throws IOException, InterruptedException {
        SourceReader reader = Engine.builtIn().reader("job.log", null);
        byte[] bytes = Files.readAllBytes(log.file());
        reader.read(bytes, 0, bytes.length, null);
        Instant time = now.minusSeconds(60L * Integer.parseInt(job.job()));
        byte[] action = ("{\"index\":{\"_index\":\"" + INDEX.format(time) + "\"}}\n").getBytes(UTF_8);
        String key = job.key();
        for (Tally tally : reader.takeTallies()) {
            if (bulk.size() >= BULK_BYTES) {
                flush();
            }
            bulk.writeBytes(action);
            bulk.writeBytes(Json.bytes(event(job, key, time, tally)));
            bulk.write('\n');
        }
    }

    private Event event(JobId job, String key, Instant time, Tally tally) {
        ProcessSet speakers = tally.speakers();
        return new Event(
                Event.SCHEMA,
                Ids.of(key, ++events),
                tally.count(),
                key,
                job.cluster(),
                job.job(),
                job.attempt(),
                job.owner(),
                time,
                tally.text(),
                tally.template(),
                tally.variantId() == Tally.OTHER_VARIANTS,
                tally.count(),
                "job.log",
                tally.firstLine(),
                speakers.processes(),
                speakers.hosts(),
                speakers.pids(),
                speakers.rankRanges(),
                tally.rule(),
                tally.kind(),
                tally.role());
    }

    private void flush() throws IOException, InterruptedException {
        JsonNode answer = Stack.send(stack.searchRequest("/_bulk?filter_path=errors")
                .header("Content-Type", "application/x-ndjson")
                .POST(HttpRequest.BodyPublishers.ofByteArray(bulk.toByteArray())));
        Lab.expect("a bulk request's errors", answer.path("errors"), false);
        bulk.reset();
    }
}
