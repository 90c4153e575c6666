package io.jobsift.server.pages;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The terms that clicks on facets have added to a search. They stay apart from what was typed, which may be a pasted
 * line that nothing can be appended to.
 */
record FacetFilters(List<String> terms) {
    private static final String AND = " and ";
    private static final Pattern TERM = Pattern.compile("(?:not )?[a-z]++:(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\w.-]++)");

    /** A filter that somebody wrote by hand counts as one term. */
    static FacetFilters parse(String query) {
        if (query.isEmpty()) {
            return new FacetFilters(List.of());
        }
        FacetFilters split = new FacetFilters(
                TERM.matcher(query).results().map(MatchResult::group).toList());
        return split.query().equals(query) ? split : new FacetFilters(List.of(query));
    }

    FacetFilters with(String term) {
        Stream<String> closed = terms.stream().map(old -> TERM.matcher(old).matches() ? old : "(" + old + ")");
        return new FacetFilters(
                Stream.concat(closed, Stream.of(term)).distinct().toList());
    }

    FacetFilters without(String term) {
        return new FacetFilters(terms.stream().filter(old -> !old.equals(term)).toList());
    }

    String query() {
        return String.join(AND, terms);
    }
}
