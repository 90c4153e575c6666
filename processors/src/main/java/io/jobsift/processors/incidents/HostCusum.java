package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The evidence against one host, weighed by a CUSUM test: since some failure, are the host's jobs far more likely
 * under "it breaks 3 jobs in 10" than under the usual rate? Weights are logarithms of that likelihood ratio.
 *
 * @param soundRuns the jobs that ended on it with no fault of the machine, since its first failure
 * @param failures the newest last
 */
record HostCusum(long soundRuns, List<Failure> failures) {
    static final HostCusum NONE = new HostCusum(0, List.of());
    static final Duration WINDOW = Duration.ofDays(1);

    private static final double BAD_HOST_RATE = 0.3;
    private static final double SOUND_RUN = Math.log(1 - BAD_HOST_RATE);
    /** Odds of about a million to one. A failure weighs 5 at most, so it takes three. */
    private static final double THRESHOLD = 14;
    /** What an owner's first and second failure count. Later ones count nothing: one owner can never convict. */
    private static final List<Double> REPEATS = List.of(1.0, 0.5);

    /** A broken part fails in one way, so a failure of another kind than the latest is four times weaker evidence. */
    private static final double OTHER_KIND = Math.log(4);

    private static final int MOST_FAILURES = 32;
    private static final int MOST_OF_ONE_OWNER = 8;

    /** Nothing, where failures of this kind are as common as on a bad host. */
    static double weight(double usualRate, double share) {
        return share * Math.max(0, Math.log(BAD_HOST_RATE / usualRate));
    }

    HostCusum plus(Failure failure) {
        Instant oldest = failure.member().at().minus(WINDOW);
        List<Failure> kept = new ArrayList<>(without(failure.member().key()).failures());
        kept.removeIf(other -> other.member().at().isBefore(oldest));
        kept.add(failure);
        // One owner's job array must not push the others' failures out.
        List<Failure> own = kept.stream()
                .filter(other -> other.member().owner().equals(failure.member().owner()))
                .toList();
        if (own.size() > MOST_OF_ONE_OWNER) {
            kept.remove(own.get(0));
        }
        return new HostCusum(
                soundRuns, List.copyOf(kept.subList(Math.max(0, kept.size() - MOST_FAILURES), kept.size())));
    }

    HostCusum without(String key) {
        return new HostCusum(
                soundRuns,
                failures.stream()
                        .filter(failure -> !failure.member().key().equals(key))
                        .toList());
    }

    HostCusum plusSoundRun() {
        return new HostCusum(soundRuns + 1, failures);
    }

    /** The latest failures that together convict the host, or none. */
    List<Failure> convicting() {
        List<Failure> strongest = List.of();
        double highest = THRESHOLD;
        for (int first = 0; first < failures.size(); first++) {
            List<Failure> since = failures.subList(first, failures.size());
            double score = score(since);
            if (score > highest) {
                highest = score;
                strongest = since;
            }
        }
        return strongest;
    }

    private double score(List<Failure> since) {
        Failure first = since.get(0);
        Failure last = since.get(since.size() - 1);
        long sound = soundRuns - first.soundRunsBefore();
        if (!first.allocated()) {
            // Without allocations its sound jobs are not seen. One an hour is assumed.
            sound = Math.max(
                    sound,
                    Duration.between(first.member().at(), last.member().at()).toHours());
        }
        double score = sound * SOUND_RUN;
        Map<String, Integer> byOwner = new HashMap<>();
        for (Failure failure : since) {
            int earlier = byOwner.merge(failure.member().owner(), 1, Integer::sum) - 1;
            double weight = Math.max(0, failure.weight() - (failure.kind() == last.kind() ? 0 : OTHER_KIND));
            score += earlier < REPEATS.size() ? REPEATS.get(earlier) * weight : 0;
        }
        return score;
    }

    record Failure(JobRef member, CauseKind kind, double weight, long soundRunsBefore, boolean allocated) {}
}
