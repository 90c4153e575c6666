package io.jobsift.protocol;

import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Topic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shipper lives. It sends this to {@link Topic#CHUNKS} every {@link Shipment#HEARTBEAT_INTERVAL}, under
 * {@link #KEY}, in place of a {@link Shipment.Heartbeat} for each source.
 *
 * @param jobs those that it follows, but for any of which it has sent something within the interval
 * @param followedCluster set by a shipper that reports the end of every job of this cluster
 */
public record ShipperHeartbeat(List<JobId> jobs, @Nullable String followedCluster) {
    public static final String KEY = "heartbeat";

    /** So that a frame fits a record, however long the names are. */
    private static final int MOST_JOBS = 150;

    public ShipperHeartbeat {
        jobs = List.copyOf(jobs);
    }

    /** As many heartbeats as it takes to list these jobs; none if there is nothing to say. */
    public static List<ShipperHeartbeat> of(List<JobId> jobs, @Nullable String followedCluster) {
        List<ShipperHeartbeat> heartbeats = new ArrayList<>();
        if (followedCluster != null) {
            heartbeats.add(new ShipperHeartbeat(List.of(), followedCluster));
        }
        for (int from = 0; from < jobs.size(); from += MOST_JOBS) {
            heartbeats.add(new ShipperHeartbeat(jobs.subList(from, Math.min(jobs.size(), from + MOST_JOBS)), null));
        }
        return heartbeats;
    }
}
