package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jobsift.schemas.KafkaAccess;
import java.util.HashMap;
import java.util.Map;

/** Counts the processors' state exactly, by replaying its changelogs. RocksDB itself only estimates. */
final class StateCensus implements AutoCloseable {
    private final TopicReader changelogs;
    private final Map<Entry, Integer> sizes = new HashMap<>();

    StateCensus(KafkaAccess kafka) {
        changelogs = new TopicReader(kafka, topic -> topic.endsWith("-changelog"));
    }

    void catchUp() {
        changelogs.catchUp(change -> {
            Entry entry = new Entry(change.topic(), change.partition(), new String(change.key(), ISO_8859_1));
            if (change.value() == null) {
                sizes.remove(entry);
            } else {
                sizes.put(entry, change.key().length + change.value().length);
            }
        });
    }

    /** All that {@code process.expire_after} governs, and the baselines. */
    Size ofJobs() {
        return size(false);
    }

    Size ofIncidents() {
        return size(true);
    }

    @Override
    public void close() {
        changelogs.close();
    }

    private Size size(boolean incidents) {
        var chosen = sizes.entrySet().stream()
                .filter(entry -> entry.getKey().topic().contains("-incident-") == incidents)
                .mapToLong(Map.Entry::getValue)
                .summaryStatistics();
        return new Size(chosen.getCount(), chosen.getSum());
    }

    record Size(long entries, long bytes) {}

    private record Entry(String topic, int partition, String key) {}
}
