package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;

import io.jobsift.search.client.Index;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** The counters of outcomes, by index. All exist from the start, so that a rate can be taken of the first failure. */
final class OutcomeCounters {
    private final Map<Index, Map<IndexOutcome, Counter>> counters = new EnumMap<>(Index.class);

    OutcomeCounters(MeterRegistry meters) {
        for (Index index : Index.values()) {
            Map<IndexOutcome, Counter> ofIndex = new EnumMap<>(IndexOutcome.class);
            for (IndexOutcome outcome : IndexOutcome.values()) {
                ofIndex.put(
                        outcome,
                        Counter.builder("jobsift.index.documents")
                                .description("Records that the indexer handled, by what became of them")
                                .tag("index", index.name().toLowerCase(Locale.ROOT))
                                .tag("outcome", outcome.name().toLowerCase(Locale.ROOT))
                                .register(meters));
            }
            counters.put(index, ofIndex);
        }
    }

    void count(Index index, IndexOutcome outcome) {
        requireNonNull(requireNonNull(counters.get(index)).get(outcome)).increment();
    }
}
