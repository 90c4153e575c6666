package io.jobsift.server.pages;

import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.RawLogReader;
import java.util.List;
import java.util.Optional;

/**
 * Consecutive raw lines of one source.
 *
 * @param marked the line that they were opened for, or 0
 */
record Excerpt(String key, String source, long marked, List<LogLine> lines) {
    static Excerpt around(RawLogReader logs, Viewer viewer, String key, String source, long line, int each) {
        long first = Math.max(1, line - each);
        return new Excerpt(key, source, line, logs.lines(viewer, key, source, first, (int) (line - first) + each + 1));
    }

    Optional<LogLine> markedLine() {
        return lines.stream().filter(line -> line.number() == marked).findFirst();
    }
}
