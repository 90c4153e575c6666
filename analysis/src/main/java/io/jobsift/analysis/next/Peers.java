package io.jobsift.analysis.next;

import io.jobsift.analysis.progress.Quantities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compares the finished tasks that have no cause with each other. */
final class Peers {
    /** How many of the messages that a report keeps, the newest first, can be its ending. */
    private static final int ENDING = 6;

    private static final int FEWEST = 5;
    private static final double NEARLY_ALL = 0.8;
    private static final int FAR_LONGER = 3;
    private static final long LONGER_BY_SECONDS = 10;

    /** Beyond so many different last messages, the rare ones are forgotten. */
    private static final int MOST_MESSAGES = 4096;

    private final List<Peer> peers = new ArrayList<>();
    private final Map<String, Integer> messages = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never shared.
    private record Peer(int index, @Nullable Long seconds, int[] last) {
        boolean printed(String message) {
            return Arrays.stream(last).anyMatch(hash -> hash == message.hashCode());
        }
    }

    void add(TaskSummary task) {
        peers.add(new Peer(
                task.index(),
                task.seconds(),
                task.last().stream().mapToInt(String::hashCode).toArray()));
        // The older messages are no ending: a task that prints one line more than its peers has lost the oldest.
        task.last().stream().limit(ENDING).distinct().forEach(message -> messages.merge(message, 1, Integer::sum));
        if (messages.size() > MOST_MESSAGES) {
            int rare = Math.max(1, peers.size() / 50);
            messages.values().removeIf(count -> count <= rare);
        }
    }

    /** The tasks that stand out, under a sentence that says how. */
    Map<String, BitSet> outliers() {
        Map<String, BitSet> outliers = new LinkedHashMap<>();
        if (peers.size() >= FEWEST) {
            addUnfinished(outliers);
            addSlow(outliers);
        }
        return outliers;
    }

    private void addUnfinished(Map<String, BitSet> outliers) {
        messages.entrySet().stream()
                .filter(message -> message.getValue() >= NEARLY_ALL * peers.size())
                .map(Map.Entry::getKey)
                .sorted()
                .map(message -> Map.entry(message, those(peer -> !peer.printed(message))))
                .filter(lacking -> !lacking.getValue().isEmpty())
                .max(Comparator.comparingInt(lacking -> lacking.getValue().cardinality()))
                .ifPresent(lacking -> outliers.put(
                        "The log lacks the ending that nearly all others have: " + lacking.getKey(),
                        lacking.getValue()));
    }

    private void addSlow(Map<String, BitSet> outliers) {
        long[] times = peers.stream()
                .map(Peer::seconds)
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .sorted()
                .toArray();
        if (times.length < FEWEST) {
            return;
        }
        long median = times[times.length / 2];
        long limit = Math.max(FAR_LONGER * median, median + LONGER_BY_SECONDS);
        BitSet slow = those(peer -> peer.seconds() != null && peer.seconds() > limit);
        // A sweep over sizes has no usual time.
        if (!slow.isEmpty() && times.length - slow.cardinality() >= NEARLY_ALL * times.length) {
            outliers.put(
                    "It took over " + FAR_LONGER + " times the usual " + Quantities.duration((double) median) + ".",
                    slow);
        }
    }

    private BitSet those(Predicate<Peer> test) {
        BitSet indices = new BitSet();
        peers.stream().filter(test).forEach(peer -> indices.set(peer.index()));
        return indices;
    }
}
