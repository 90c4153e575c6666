package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The jobs in which one cause started lately, and whether chance can explain them.
 *
 * @param jobs those within the window
 * @param history a fading count of all votes, from which the usual number follows
 */
record Burst(List<Hit> jobs, double history, Instant at) {
    static final Duration WINDOW = Duration.ofMinutes(10);
    /** A site with at most so many active owners is small. */
    static final int FEW_OWNERS = 10;

    private static final int FEWEST_OWNERS = 3;

    private static final int FEWEST_JOBS = 5;
    private static final int FEWEST_JOBS_OF_FEW_OWNERS = 10;
    private static final int MOST_VOTES_OF_ONE_OWNER = 2;
    private static final double CHANCE_TO_START = 1e-7;
    private static final double CHANCE_TO_GO_ON = 0.01;
    /** Until its history says more, a cause is expected in this share of the jobs that end. */
    private static final double SHARE_OF_SITE_CAUSE = 0.01;

    private static final double SHARE_OF_OWN_CAUSE = 0.05;
    private static final Duration MEMORY = Duration.ofHours(12);
    private static final int MOST_JOBS = 100;

    static Burst none(Instant now) {
        return new Burst(List.of(), 0, now);
    }

    Burst plus(Hit hit) {
        Instant now = hit.member().at();
        List<Hit> kept = new ArrayList<>(jobs);
        kept.removeIf(other -> other.member().key().equals(hit.member().key())
                || Duration.between(other.member().at(), now).abs().compareTo(WINDOW) > 0);
        int before = voters(kept).size();
        kept.add(hit);
        List<Hit> voters = voters(kept);
        if (kept.size() > MOST_JOBS) {
            // A job array must not push the others' votes out.
            kept.remove(kept.stream()
                    .filter(other -> !voters.contains(other))
                    .findFirst()
                    .orElse(kept.get(0)));
        }
        double faded = history * Times.fading(at, now, MEMORY);
        return new Burst(List.copyOf(kept), faded + voters.size() - before, Times.later(at, now));
    }

    boolean starts(CauseKind kind, BaseRates.Activity activity) {
        double usual = usual(kind, activity);
        if (isOfTheSite(kind)
                && hitsMostOfASmallSite(activity.owners().size())
                && jobs.size() >= FEWEST_JOBS_OF_FEW_OWNERS
                && chanceOf(jobs.size(), usual) < CHANCE_TO_START) {
            return true;
        }
        List<Hit> voters = voters(jobs);
        return jobs.size() >= FEWEST_JOBS
                && voters.stream().map(hit -> hit.member().owner()).distinct().count() >= FEWEST_OWNERS
                && chanceOf(voters.size(), usual) < CHANCE_TO_START;
    }

    /** Few owners never have the votes, so there each job counts. Of one or two, no third can confirm an outage. */
    private boolean hitsMostOfASmallSite(int activeOwners) {
        long owners = voters(jobs).stream()
                .map(hit -> hit.member().owner())
                .distinct()
                .count();
        return activeOwners < FEWEST_OWNERS
                || (activeOwners <= FEW_OWNERS && owners >= FEWEST_OWNERS && 2 * owners >= activeOwners);
    }

    /** Whether the newest job belongs to an outage that has started, and is not the everyday failure after it. */
    boolean goesOn(CauseKind kind, BaseRates.Activity activity) {
        int votes = voters(jobs).size();
        return (votes > 1 && chanceOf(votes, usual(kind, activity)) < CHANCE_TO_GO_ON) || starts(kind, activity);
    }

    private double usual(CauseKind kind, BaseRates.Activity activity) {
        double learnt = (history - voters(jobs).size()) * WINDOW.toSeconds() / MEMORY.toSeconds();
        double assumed = (isOfTheSite(kind) ? SHARE_OF_SITE_CAUSE : SHARE_OF_OWN_CAUSE) * Math.max(1, activity.ends());
        return Math.max(learnt, assumed);
    }

    private static boolean isOfTheSite(CauseKind kind) {
        return kind.ofTheMachine() || kind == CauseKind.ENVIRONMENT;
    }

    /** Jobs of one owner, or that blame one host, are not independent: the owner has two votes and the host one. */
    private static List<Hit> voters(List<Hit> hits) {
        Map<String, Integer> byOwner = new HashMap<>();
        Set<String> hosts = new HashSet<>();
        List<Hit> voters = new ArrayList<>();
        for (Hit hit : hits) {
            if (Collections.disjoint(hosts, hit.blamed())
                    && byOwner.merge(hit.member().owner(), 1, Integer::sum) <= MOST_VOTES_OF_ONE_OWNER) {
                hosts.addAll(hit.blamed());
                voters.add(hit);
            }
        }
        return voters;
    }

    /** An upper bound, and a close one where it is small, on a Poisson count's chance of reaching {@code count}. */
    private static double chanceOf(int count, double mean) {
        if (count <= mean) {
            return 1;
        }
        double exactly = Math.exp(-mean);
        for (int i = 1; i <= count; i++) {
            exactly *= mean / i;
        }
        return exactly / (1 - mean / (count + 1));
    }

    record Hit(JobRef member, List<String> blamed) {}
}
