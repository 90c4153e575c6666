package io.jobsift.processors.message;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Task;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import org.jspecify.annotations.Nullable;

/** What stage two is told of a job, on {@link Topic#DIGESTS}. The record's timestamp is when Kafka took its origin. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Digest.Shipped.class, name = "shipped"),
    @JsonSubTypes.Type(value = Digest.Counted.class, name = "counted"),
    @JsonSubTypes.Type(value = Digest.Read.class, name = "read"),
    @JsonSubTypes.Type(value = Digest.Reread.class, name = "reread"),
    @JsonSubTypes.Type(value = Digest.FromHost.class, name = "from-host"),
    @JsonSubTypes.Type(value = Digest.LastValid.class, name = "last-valid"),
    @JsonSubTypes.Type(value = Digest.Decided.class, name = "decided"),
    @JsonSubTypes.Type(value = Digest.Unreadable.class, name = "unreadable"),
    @JsonSubTypes.Type(value = Digest.Tick.class, name = "tick")
})
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
public sealed interface Digest {
    /** Sends it to the partition of the job with this key. */
    default void send(Task task, String jobKey, long time) {
        task.send(Topic.DIGESTS, jobKey, Codec.encode(this), time);
    }

    /** A shipment about the whole job. */
    record Shipped(Shipment shipment) implements Digest {}

    /** A stored {@link LineCount.Batch} of the lines that ended at or after {@code offset}. Its {@link Read} follows. */
    record Counted(JobId job, Source source, long offset, byte[] counts) implements Digest {}

    /**
     * How far a source has been read.
     *
     * @param written when the new bytes were written; 0 if there are none
     * @param evidence null if it has not changed
     */
    record Read(JobId job, Source source, Coverage reach, long written, byte @Nullable [] evidence) implements Digest {}

    /** What the first {@code length} bytes of a source show under the present rules. */
    record Reread(Source source, long length, byte[] evidence) implements Digest {}

    /** What a host's kernel said while the job ran, if anything. The final report waits for an {@code answer}. */
    record FromHost(String host, byte @Nullable [] evidence, boolean answer) implements Digest {}

    /** The answer to a request for the default baseline. */
    record LastValid(@Nullable Baseline baseline) implements Digest {}

    record Decided(Decision decision) implements Digest {}

    /** A record of the job has gone to the dead letters. */
    record Unreadable() implements Digest {}

    /** Stage one has read all that its partition took before {@code time}. */
    record Tick(int partition, long time) implements Digest {}
}
