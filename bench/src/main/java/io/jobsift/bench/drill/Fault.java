package io.jobsift.bench.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/** What the drill can do to a cluster. */
enum Fault {
    KILL_BROKER(Cluster.Kind.BROKER),
    KILL_ALL_BROKERS(Cluster.Kind.BROKER),
    PAUSE_BROKER(Cluster.Kind.BROKER),
    KILL_PROCESSOR(Cluster.Kind.PROCESSOR),
    WIPE_PROCESSOR(Cluster.Kind.PROCESSOR),
    PAUSE_PROCESSOR(Cluster.Kind.PROCESSOR),
    KILL_INDEXER(Cluster.Kind.INDEXER),
    PAUSE_INDEXER(Cluster.Kind.INDEXER),
    KILL_NOTIFIER(Cluster.Kind.NOTIFIER),
    PAUSE_NOTIFIER(Cluster.Kind.NOTIFIER),
    KILL_SERVER(Cluster.Kind.SERVER),
    PAUSE_SERVER(Cluster.Kind.SERVER),
    KILL_SHIPPER(Cluster.Kind.SHIPPER),
    PAUSE_SHIPPER(Cluster.Kind.SHIPPER),
    SKEW_SHIPPER(Cluster.Kind.SHIPPER),
    KILL_OPENSEARCH(Cluster.Kind.OPENSEARCH),
    PAUSE_OPENSEARCH(Cluster.Kind.OPENSEARCH),
    STOP_OPENSEARCH(Cluster.Kind.OPENSEARCH),
    BLOCK_OPENSEARCH(Cluster.Kind.OPENSEARCH),
    OVERLOAD_OPENSEARCH(Cluster.Kind.OPENSEARCH),
    WRITE_GARBAGE(Cluster.Kind.BROKER);

    private final Cluster.Kind kind;

    Fault(Cluster.Kind kind) {
        this.kind = kind;
    }

    /**
     * One fault alone, so that its recovery can be timed, then two at once. Each of the three is dealt from a shuffled
     * deck of its own, so that the seeds from 1 to the number of faults meet every fault three times.
     */
    static List<List<Fault>> waves(long seed) {
        return List.of(List.of(deal(seed, 0)), List.of(deal(seed, 1), deal(seed, 2)));
    }

    Cluster.Kind kind() {
        return kind;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Fault deal(long seed, int deck) {
        List<Fault> cards = new ArrayList<>(List.of(values()));
        long round = Math.floorDiv(seed - 1, cards.size());
        Collections.shuffle(cards, new Random(new SplittableRandom(round * 3 + deck).nextLong()));
        return cards.get(Math.floorMod(seed - 1, cards.size()));
    }
}
