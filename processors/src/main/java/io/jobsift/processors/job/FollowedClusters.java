package io.jobsift.processors.job;

import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import java.time.Duration;

/** The clusters of which a shipper has lately said that it reports the end of every job. */
final class FollowedClusters {
    /** Long enough that a follower's outage does not let a step pass for its job. */
    private static final long KEPT_MILLIS = Duration.ofDays(1).toMillis();

    private final Table<Long> heard;
    private final Timers timers;

    FollowedClusters(Task task) {
        heard = task.table("followed", Long.class);
        timers = new Timers(task.store(), "followed-timer");
    }

    void heard(String cluster, long time) {
        heard.put(cluster, time);
        timers.noLaterThan(cluster, time + KEPT_MILLIS);
    }

    boolean contains(String cluster) {
        return heard.get(cluster).isPresent();
    }

    void dropDue(long now) {
        for (String cluster : timers.due(now)) {
            long until = heard.get(cluster).orElse(0L) + KEPT_MILLIS;
            if (now < until) {
                timers.noLaterThan(cluster, until);
            } else {
                heard.remove(cluster);
            }
        }
    }
}
