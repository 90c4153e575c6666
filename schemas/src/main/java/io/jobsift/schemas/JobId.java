package io.jobsift.schemas;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One attempt of one job, as the scheduler or the shipper names it. It travels in every shipment.
 *
 * @param submitted epoch milliseconds, which tell reused ids apart; 0 where shippers have only the id to agree on
 * @param owner who may see the job; two owners' jobs are two jobs, whatever else they have in common
 * @param step set in what is shipped of one step of the job; no part of the key
 * @param keyedByOwner false for a job that got its key before it had an owner, or before keys held owners. The
 *     processors decide this. In a shipment the server sets it for a user's token, and the job is then that user's alone
 */
public record JobId(
        String cluster,
        String job,
        long submitted,
        int attempt,
        @Nullable String owner,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Step step,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        boolean keyedByOwner) {

    public static final int LONGEST_NAME = 255;

    public JobId {
        checkName("cluster", cluster);
        checkName("job", job);
    }

    public JobId(String cluster, String job, long submitted, int attempt, @Nullable String owner) {
        this(cluster, job, submitted, attempt, owner, null, false);
    }

    /** The key of the job's report, events and stored logs. */
    public String key() {
        return keyedByOwner ? Ids.of(address(), requireNonNullElse(owner, "")) : address();
    }

    /** The Kafka key of what is sent about the job. It leaves out the owner, whom a record need not name. */
    public String address() {
        return Ids.of(cluster, job, submitted, attempt);
    }

    /** Its place in an array, for an id such as {@code 12_3}. */
    public Optional<ArrayTask> arrayTask() {
        return ArrayTask.of(job);
    }

    public JobId inStep(Step part) {
        return new JobId(cluster, job, submitted, attempt, owner, part, keyedByOwner);
    }

    /** The whole job as this owner's, under one of its two possible keys. */
    public JobId keyed(@Nullable String newOwner, boolean byOwner) {
        return new JobId(cluster, job, submitted, attempt, newOwner, null, byOwner);
    }

    static void checkName(String what, @Nullable String name) {
        if (name == null || name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("A " + what + " name needs 1 to " + LONGEST_NAME + " characters");
        }
    }
}
