package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One generation of one file or pipe of a job.
 *
 * @param id unique within the job, and the same after the shipper restarts
 * @param name what reports call it, such as {@code job.log} or {@code stderr}
 * @param generation 0, and one more after each truncation or rotation
 * @param host the machine that printed it, where the shipper knows that
 */
public record Source(
        String id, String name, int generation, @Nullable String host) {
    public Source {
        requireNonNull(id, "id");
        requireNonNull(name, "name");
    }

    /** The name, with the generation after the first: {@code job.log#2}. Findings name their source by it. */
    public String label() {
        return generation == 0 ? name : name + "#" + (generation + 1);
    }
}
