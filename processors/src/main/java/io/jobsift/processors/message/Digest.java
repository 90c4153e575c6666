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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stage two is told of a job, on {@link Topic#DIGESTS}. The record's timestamp is when Kafka took its origin. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Digest.Shipped.class, name = "shipped"),
    @JsonSubTypes.Type(value = Digest.Counted.class, name = "counted"),
    @JsonSubTypes.Type(value = Digest.Logged.class, name = "logged"),
    @JsonSubTypes.Type(value = Digest.Alive.class, name = "alive"),
    @JsonSubTypes.Type(value = Digest.Followed.class, name = "followed"),
    @JsonSubTypes.Type(value = Digest.Claimed.class, name = "claimed"),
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
    /** Sends it under a job's address, or under one of the {@link Routes}. */
    default void send(Task task, String route, long time) {
        task.send(Topic.DIGESTS, route, Codec.encode(this), time);
    }

    /** A shipment about the whole job. */
    record Shipped(Shipment shipment) implements Digest {}

    /** A stored {@link LineCount.Batch} of the lines that ended at or after {@code offset}. Its {@link Read} follows. */
    record Counted(JobId job, Source source, long offset, byte[] counts) implements Digest {}

    /** Bytes of a source, to be stored under the key and the owner of the job that they turn out to belong to. */
    record Logged(JobId job, Source source, Block block) implements Digest {}

    /** The parts of a {@code LogBlock} that are its own. */
    record Block(long offset, long firstLine, int newlines, long time, byte[] bytes) {}

    /**
     * How far a source has been read.
     *
     * @param written when the new bytes were written; 0 if there are none
     * @param evidence null if it is not due yet
     * @param output null if there is none
     * @param sameFindings the evidence differs from the last in counters and progress only
     */
    record Read(
            JobId job,
            Source source,
            Coverage reach,
            long written,
            byte @Nullable [] evidence,
            @Nullable Output output,
            boolean sameFindings)
            implements Digest {}

    /**
     * What a source has printed since its last {@link Read}. Blocks and counts that are too large to travel here have
     * gone before, as {@link Logged} and {@link Counted}.
     *
     * @param offset where it begins
     * @param moments when Kafka took each chunk
     * @param rounds in how many variants its last line occurred, which shows a loop even in a single chunk
     */
    record Output(long offset, List<Long> moments, int rounds, List<Block> blocks, List<byte[]> counts) {}

    /** The job's shipper lives. */
    record Alive(JobId job) implements Digest {}

    /** A shipper reports the end of every job of this cluster. */
    record Followed(String cluster) implements Digest {}

    /** Another shipper's line names the owner of a job that may have had none so far. */
    record Claimed(JobId job) implements Digest {}

    /** What the first {@code length} bytes of a source show under the present rules. Version 1 names no job. */
    record Reread(@Nullable JobId job, Source source, long length, byte[] evidence) implements Digest {}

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
