package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is usual on each cluster and for each owner, learnt from the jobs that end there. */
final class BaseRates {
    /** No host is expected to do better than this, however well its neighbours do. */
    private static final double LEAST_RATE = 0.002;
    /** A new cluster or owner starts as if it had this many runs at the least rate. */
    private static final double ASSUMED_RUNS = 500;

    private static final Duration MEMORY = Duration.ofDays(1);
    private static final Duration KEPT = Duration.ofDays(7);

    private final TimedTable<Rates> rates;
    private final TimedTable<Activity> activities;

    BaseRates(TimedTables tables) {
        rates = tables.named("rates", Rates.class, Rates::due);
        activities = tables.named("activity", Activity.class, Activity::due);
    }

    /** Counts a job that ended on {@code runs} hosts, and the kind of failure for which it blames one of them. */
    void ended(Sighting sighting, int runs, @Nullable CauseKind blamedFor) {
        Instant now = sighting.at();
        for (String key : List.of(clusterKey(sighting), ownerKey(sighting))) {
            rates.put(key, rates(key, now).plus(runs, blamedFor));
        }
        Activity activity = activity(sighting);
        activities.put(sighting.cluster(), new Activity(activity.at(), activity.ends() + 1, activity.owners()));
    }

    /** How often a host of the cluster is blamed for this kind, per job that it runs, leaving out some failures. */
    double clusterRate(Sighting sighting, CauseKind kind, long leftOut) {
        return rates(clusterKey(sighting), sighting.at()).of(kind, leftOut);
    }

    /** The same among the jobs of the sighted job's owner. */
    double ownerRate(Sighting sighting, CauseKind kind, long leftOut) {
        return rates(ownerKey(sighting), sighting.at()).of(kind, leftOut);
    }

    /** The cluster's activity at the time of the sighting, with its owner among the active ones. */
    Activity activity(Sighting sighting) {
        Instant now = sighting.at();
        Activity before = activities.get(sighting.cluster()).orElse(new Activity(now, 0, List.of()));
        JobRef member = sighting.member();
        Stream<JobRef> others = before.owners().stream()
                .filter(other -> !other.owner().equals(member.owner())
                        && other.at().plus(MEMORY).isAfter(now));
        return new Activity(
                Times.later(before.at(), now),
                before.ends() * Times.fading(before.at(), now, Burst.WINDOW),
                Stream.concat(Stream.of(member), others)
                        .limit(Burst.FEW_OWNERS + 1)
                        .toList());
    }

    void tick(Instant now) {
        rates.removeDue(now);
        activities.removeDue(now);
    }

    private Rates rates(String key, Instant now) {
        return rates.get(key).map(stored -> stored.fadedTo(now)).orElse(new Rates(now, 0, Map.of()));
    }

    private static String clusterKey(Sighting sighting) {
        return sighting.cluster();
    }

    /** No name holds a line break. */
    private static String ownerKey(Sighting sighting) {
        return sighting.cluster() + "\n" + sighting.member().owner();
    }

    /** Fading counts. A run is one job on one host. */
    record Rates(Instant at, double runs, Map<CauseKind, Double> blames) {
        Instant due() {
            return at.plus(KEPT);
        }

        private double of(CauseKind kind, long leftOut) {
            double elsewhere = Math.max(0, blames.getOrDefault(kind, 0.0) - leftOut);
            return Math.max(LEAST_RATE, (elsewhere + LEAST_RATE * ASSUMED_RUNS) / (runs + ASSUMED_RUNS));
        }

        private Rates fadedTo(Instant now) {
            double left = Times.fading(at, now, MEMORY);
            Map<CauseKind, Double> faded = new EnumMap<>(CauseKind.class);
            blames.forEach((kind, count) -> faded.put(kind, count * left));
            return new Rates(Times.later(at, now), runs * left, faded);
        }

        private Rates plus(int moreRuns, @Nullable CauseKind blamedFor) {
            Map<CauseKind, Double> more = new EnumMap<>(CauseKind.class);
            more.putAll(blames);
            if (blamedFor != null) {
                more.merge(blamedFor, 1.0, Double::sum);
            }
            return new Rates(at, runs + moreRuns, more);
        }
    }

    /**
     * How busy a cluster is.
     *
     * @param ends about how many jobs ended within a wave's window
     * @param owners the newest job of each of the last few owners
     */
    record Activity(Instant at, double ends, List<JobRef> owners) {
        Instant due() {
            return at.plus(MEMORY);
        }
    }
}
