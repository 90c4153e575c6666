package io.jobsift.schemas;

import org.jspecify.annotations.Nullable;

/**
 * One attempt of one job, as the scheduler or the shipper names it. It travels in every shipment.
 *
 * @param submitted epoch milliseconds, which tell reused ids apart; 0 where shippers have only the id to agree on
 * @param owner who may see the job; not part of the key
 */
public record JobId(
        String cluster,
        String job,
        long submitted,
        int attempt,
        @Nullable String owner) {
    public static final int LONGEST_NAME = 255;

    public JobId {
        checkName("cluster", cluster);
        checkName("job", job);
    }

    /** The key of topics and documents. */
    public String key() {
        return Ids.of(cluster, job, submitted, attempt);
    }

    private static void checkName(String what, @Nullable String name) {
        if (name == null || name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("A " + what + " name needs 1 to " + LONGEST_NAME + " characters");
        }
    }
}
