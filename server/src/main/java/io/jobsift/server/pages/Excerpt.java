package io.jobsift.server.pages;

import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.Quote;
import io.jobsift.search.read.RawLogReader;
import java.util.List;
import java.util.Optional;

/**
 * Consecutive raw lines of one source.
 *
 * @param marked the line that they were opened for, or 0
 */
record Excerpt(String key, String sourceId, long marked, List<LogLine> lines) {
    private static final int LONGEST_LEAD = 120;

    /** Empty if the quoted line is not stored. That line begins near the quoted text, however long it is. */
    static Optional<Excerpt> around(RawLogReader logs, Viewer viewer, String key, Quote quote, int each) {
        long first = Math.max(1, quote.line() - each);
        int count = (int) (quote.line() - first) + each + 1;
        return logs.sourceOf(viewer, key, quote)
                .map(id -> new Excerpt(
                        key,
                        id,
                        quote.line(),
                        logs.lines(viewer, key, id, first, count, quote).stream()
                                .map(line -> line.number() == quote.line() ? withShortLead(line, quote) : line)
                                .toList()))
                .filter(excerpt -> excerpt.markedLine().isPresent());
    }

    private static LogLine withShortLead(LogLine line, Quote quote) {
        int at = quote.indexIn(line.text());
        return at > LONGEST_LEAD ? new LogLine(line.number(), "…" + line.text().substring(at), line.cut()) : line;
    }

    Optional<LogLine> markedLine() {
        return lines.stream().filter(line -> line.number() == marked).findFirst();
    }
}
