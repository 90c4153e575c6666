package io.jobsift.ingest;

import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.schemas.JobId;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells the pipeline at intervals that this shipper lives, and which of its jobs are merely quiet. */
public final class Heartbeats {
    private final Shipper shipper;
    private final @Nullable String followedCluster;
    private Instant last = Instant.EPOCH;

    /** @param followedCluster given by a shipper that reports the end of every job of that cluster */
    public Heartbeats(Shipper shipper, @Nullable String followedCluster) {
        this.shipper = shipper;
        this.followedCluster = followedCluster;
    }

    /** To be called every few seconds. None pile up while Kafka is away. */
    public void sendIfDue(Supplier<List<JobId>> quietJobs) {
        Instant now = shipper.clock().instant();
        if (Duration.between(last, now).abs().compareTo(Shipment.HEARTBEAT_INTERVAL) >= 0
                && shipper.spool().trouble().isEmpty()) {
            last = now;
            ShipperHeartbeat.of(quietJobs.get(), followedCluster).forEach(shipper.spool()::add);
        }
    }
}
