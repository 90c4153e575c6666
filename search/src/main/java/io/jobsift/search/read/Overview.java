package io.jobsift.search.read;

import java.time.Instant;
import java.util.List;

/**
 * A search's matches over time and by field. Every count is lines.
 *
 * @param histogram consecutive bars, empty ones included; none if nothing matched
 */
public record Overview(long barSeconds, List<Bar> histogram, List<Facet> facets) {
    public Overview {
        histogram = List.copyOf(histogram);
        facets = List.copyOf(facets);
    }

    public record Bar(Instant start, long lines) {}

    /** A field's most frequent values. A message that several hosts printed counts in full for each. */
    public record Facet(String field, List<Value> values) {
        public Facet {
            values = List.copyOf(values);
        }
    }

    /** {@code term} is the query that selects the value, such as {@code host:"n012"}. */
    public record Value(String value, String term, long lines) {}
}
