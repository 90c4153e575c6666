package io.jobsift.processors.runtime;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the stages measure. Counters are outside the transactions, so work that is redone after a fault counts twice. */
public final class Meters {
    private final MeterRegistry registry;
    private final Counter linesRead;
    private final Counter linesCounted;
    private final Counter bytesMissing;
    private final Counter deadLetters;
    private final Map<String, Long> entriesByTask = new ConcurrentHashMap<>();

    public Meters(MeterRegistry registry) {
        this.registry = registry;
        linesRead = counter("jobsift.lines.read", "Lines read from chunks, without repeats");
        linesCounted = counter("jobsift.lines.counted", "Lines counted in events");
        bytesMissing = counter("jobsift.bytes.missing", "Bytes of logs that never arrived");
        deadLetters = counter("jobsift.records.unreadable", "Records that the processors could not read");
        Gauge.builder("jobsift.state.entries", this::entries)
                .description("Entries in this process's state stores, as RocksDB estimates them")
                .register(registry);
    }

    public void read(long lines) {
        linesRead.increment((double) lines);
    }

    public void counted(long lines) {
        linesCounted.increment((double) lines);
    }

    public void missing(long bytes) {
        bytesMissing.increment((double) bytes);
    }

    void unreadable() {
        deadLetters.increment();
    }

    public void overflow(String cap) {
        registry.counter("jobsift.overflows", "cap", cap).increment();
    }

    void stateOf(String task, long entries) {
        entriesByTask.put(task, entries);
    }

    void closed(String task) {
        entriesByTask.remove(task);
    }

    private long entries() {
        return entriesByTask.values().stream().mapToLong(Long::longValue).sum();
    }

    private Counter counter(String name, String description) {
        return Counter.builder(name).description(description).register(registry);
    }
}
