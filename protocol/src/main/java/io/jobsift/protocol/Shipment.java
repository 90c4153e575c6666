package io.jobsift.protocol;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Source;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a shipper sends to {@link Topic#CHUNKS}, at least once, in {@link Frames}.
 *
 * <p>Shipments about a source are keyed by that source, and those about the job by the job. So a source that was
 * announced before the end is known by the time the end is read, however far behind its own partition is.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Shipment.Started.class, name = "started"),
    @JsonSubTypes.Type(value = Shipment.Announced.class, name = "announced"),
    @JsonSubTypes.Type(value = Shipment.Ended.class, name = "ended"),
    @JsonSubTypes.Type(value = Shipment.Chunk.class, name = "chunk"),
    @JsonSubTypes.Type(value = Shipment.Gap.class, name = "gap"),
    @JsonSubTypes.Type(value = Shipment.Heartbeat.class, name = "heartbeat"),
    @JsonSubTypes.Type(value = Shipment.Closed.class, name = "closed")
})
public sealed interface Shipment {
    /** Shippers send a heartbeat this often for each open source that has nothing new. */
    Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(30);

    JobId job();

    /** The same shipment under another identity. */
    Shipment withJob(JobId other);

    /** The Kafka record's key. */
    default String key() {
        return job().address();
    }

    /** A shipment about one source. */
    sealed interface OfSource extends Shipment {
        Source source();

        @Override
        default String key() {
            return job().address() + "/" + source().id();
        }
    }

    /** The job runs. It may be sent again when more is known. */
    record Started(JobId job, JobInfo info, @Nullable Baseline baseline) implements Shipment {
        public Started {
            requireNonNull(job, "job");
            requireNonNull(info, "info");
        }

        @Override
        public Started withJob(JobId other) {
            return new Started(other, info, baseline);
        }
    }

    /**
     * Opens sources, or opens closed ones again to resume them: the report is not final until each is closed.
     *
     * @param last this shipper will announce no more
     * @param missing in words, what the shipper knows it could not read; the job is then never VALID
     */
    record Announced(JobId job, String shipper, List<Opening> sources, boolean last, List<String> missing)
            implements Shipment {
        public Announced {
            requireNonNull(job, "job");
            requireNonNull(shipper, "shipper");
            sources = List.copyOf(sources);
            missing = List.copyOf(missing);
        }

        @Override
        public Announced withJob(JobId other) {
            return new Announced(other, shipper, sources, last, missing);
        }
    }

    /** A source that has at least {@code length} bytes. A close at a smaller length is an earlier one. */
    record Opening(Source source, long length) {
        public Opening {
            requireNonNull(source, "source");
        }
    }

    /** The job is over. {@code shippers} are those whose last announcement the report waits for. */
    record Ended(JobId job, Ending ending, List<String> shippers) implements Shipment {
        public Ended {
            requireNonNull(job, "job");
            requireNonNull(ending, "ending");
            shippers = List.copyOf(shippers);
        }

        @Override
        public Ended withJob(JobId other) {
            return new Ended(other, ending, shippers);
        }
    }

    /**
     * Redacted bytes of a source. A chunk may end inside a line.
     *
     * @param readAt by the shipper's clock
     * @param writtenAt the file's modification time, or {@code readAt} for a pipe; the difference is the log's age
     */
    @SuppressWarnings("ArrayRecordComponent") // Copying each chunk would double the cost of shipping.
    record Chunk(
            JobId job,
            Source source,
            long offset,
            Instant readAt,
            Instant writtenAt,
            @JsonIgnore byte[] bytes) implements OfSource {
        public static final int LARGEST = 256 * 1024;

        public Chunk {
            check(job, source, offset);
            requireNonNull(readAt, "readAt");
            requireNonNull(writtenAt, "writtenAt");
        }

        public long end() {
            return offset + bytes.length;
        }

        @Override
        public Chunk withJob(JobId other) {
            return new Chunk(other, source, offset, readAt, writtenAt, bytes);
        }
    }

    /** Bytes that will never be sent, and why. */
    record Gap(JobId job, Source source, long offset, long length, String reason) implements OfSource {
        public Gap {
            check(job, source, Math.min(offset, length));
            requireNonNull(reason, "reason");
        }

        @Override
        public Gap withJob(JobId other) {
            return new Gap(other, source, offset, length, reason);
        }
    }

    /** The shipper lives, and has sent {@code length} bytes of the source. */
    record Heartbeat(JobId job, Source source, long length) implements OfSource {
        public Heartbeat {
            check(job, source, length);
        }

        @Override
        public Heartbeat withJob(JobId other) {
            return new Heartbeat(other, source, length);
        }
    }

    /**
     * The source ends at {@code length}. Later bytes open it again.
     *
     * @param orLater the shipper has forgotten how much it sent, so the source ends wherever its bytes do
     */
    record Closed(
            JobId job,
            Source source,
            long length,

            @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
            boolean orLater)
            implements OfSource {
        public Closed(JobId job, Source source, long length) {
            this(job, source, length, false);
        }

        public Closed {
            check(job, source, length);
        }

        @Override
        public Closed withJob(JobId other) {
            return new Closed(other, source, length, orLater);
        }
    }

    private static void check(JobId job, Source source, long position) {
        requireNonNull(job, "job");
        requireNonNull(source, "source");
        if (position < 0) {
            throw new IllegalArgumentException("A position in a source cannot be negative");
        }
    }
}
