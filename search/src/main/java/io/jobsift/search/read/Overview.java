package io.jobsift.search.read;

import java.time.Instant;
import java.util.List;

/**
 * A search's matches over time and by field. Every count is lines.
 *
 * @param histogram consecutive bars, empty ones included; none if nothing matched
 */
public record Overview(long barSeconds, List<Bar> histogram, List<Facet> facets) {
    public static final int USUAL_VALUES = 8;
    public static final int MOST_VALUES = 500;

    public Overview {
        histogram = List.copyOf(histogram);
        facets = List.copyOf(facets);
    }

    public record Bar(Instant start, long lines) {}

    /** A field's most frequent values, of {@code total}. A message that several hosts printed counts in full for each. */
    public record Facet(String field, List<Value> values, long total) {
        public Facet {
            values = List.copyOf(values);
        }
    }

    /** {@code term} is the query that selects the value, such as {@code host:"n012"}. */
    public record Value(String value, String term, long lines) {}
}
