package io.jobsift.search.indexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.protocol.Frames;
import io.jobsift.protocol.LogBlock;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Topic;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.StoredBlock;
import io.jobsift.search.client.StoredEvent;
import io.jobsift.search.client.StoredReport;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one Kafka record becomes. Its index, id and version follow from the record alone, so a repeat changes nothing.
 *
 * @param time what retention counts from
 * @param bytes about the size of its JSON
 */
record Document(Index index, Instant time, String id, long version, Object body, int bytes) {
    private static final int LONGEST_ID = 512;
    private static final Duration CLOCKS_DIFFER_BY = Duration.ofDays(2);
    private static final int BLOCK_FIELDS_BYTES = 400;

    /** OpenSearch refuses a whole bulk request for one bad id or version, so they are caught here. */
    Document {
        if (id.isEmpty() || id.getBytes(UTF_8).length > LONGEST_ID) {
            throw new FormatException("Its id does not have 1 to " + LONGEST_ID + " bytes");
        }
        if (version < 0) {
            throw new FormatException("Its version is negative");
        }
    }

    /** Throws {@link FormatException} for a value that is not its topic's record. */
    static Document of(Topic topic, byte[] value, Instant now) {
        Document document = switch (topic) {
            case LOGS -> block(Frames.logBlock(value));
            case EVENTS -> event(Json.read(value, Event.class), value.length, now);
            case JOBS -> report(Json.read(value, Report.class), value.length);
            case INCIDENTS -> incident(Json.read(value, Incident.class), value.length);
            default -> throw new IllegalArgumentException(topic + " is not indexed");
        };
        if (document.time().isAfter(now.plus(CLOCKS_DIFFER_BY))) {
            throw new FormatException("Its time " + document.time() + " lies in the future");
        }
        return document;
    }

    boolean isFinalReport() {
        return body instanceof StoredReport stored && stored.report().isFinal();
    }

    /** Whether it is worth a refresh. A further report of a job that runs without fault waits for the index's own. */
    boolean isAwaited() {
        if (body instanceof StoredReport stored) {
            Report report = stored.report();
            return report.revision() <= 1 || report.state() != JobState.RUNNING || report.cause() != null;
        }
        return index == Index.INCIDENTS;
    }

    /** Of two blocks at one offset, the longer wins. */
    private static Document block(LogBlock block) {
        if (block.offset() < 0 || block.firstLine() < 1 || block.newlines() < 0) {
            throw new FormatException("Its place in the source is negative");
        }
        StoredBlock stored = StoredBlock.of(block);
        String id = Ids.of(stored.key(), stored.sourceId(), stored.offset());
        return new Document(
                Index.LOGS,
                block.time(),
                id,
                stored.length(),
                stored,
                BLOCK_FIELDS_BYTES + stored.zstd().length * 4 / 3);
    }

    private static Document event(Event event, int bytes, Instant now) {
        checkSchema(event.schema(), Event.SCHEMA);
        checkPresent(event.cluster(), event.job(), event.source(), event.template());
        return new Document(Index.EVENTS, event.time(), event.id(), event.version(), StoredEvent.of(event, now), bytes);
    }

    private static Document report(Report report, int bytes) {
        checkSchema(report.schema(), Report.SCHEMA);
        Timing timing = report.timing();
        if (timing == null) {
            throw new FormatException("It has no timing");
        }
        checkPresent(timing.seen(), timing.updated());
        return new Document(
                Index.JOBS, timing.updated(), report.key(), report.revision(), StoredReport.of(report, timing), bytes);
    }

    private static Document incident(Incident incident, int bytes) {
        checkSchema(incident.schema(), Incident.SCHEMA);
        checkPresent(incident.cluster(), incident.rule());
        return new Document(Index.INCIDENTS, incident.updated(), incident.id(), incident.revision(), incident, bytes);
    }

    private static void checkSchema(int schema, int known) {
        if (schema < 1 || schema > known) {
            throw new FormatException("Its schema is " + schema + ", and this release reads " + known);
        }
    }

    private static void checkPresent(@Nullable Object... fields) {
        if (Arrays.asList(fields).contains(null)) {
            throw new FormatException("A required field is missing");
        }
    }
}
