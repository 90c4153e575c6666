package io.jobsift.search;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Raw output, by the job's key. */
public final class Logs {
    public static final int MOST_LINES = 1000;

    Logs() {}

    /** By name and generation; empty for a job that the viewer may not see. */
    public List<LogSource> sources(Viewer viewer, String key) {
        throw new UnsupportedOperationException();
    }

    /** Writes the stored bytes of a source from one offset up to another, such as 0 and its length. */
    public void copy(Viewer viewer, String key, String sourceId, long from, long to, OutputStream out) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Up to {@code count} lines from the line {@code first} of the source that findings call {@code label}. */
    public List<LogLine> lines(Viewer viewer, String key, String label, long first, int count) {
        throw new UnsupportedOperationException();
    }
}
