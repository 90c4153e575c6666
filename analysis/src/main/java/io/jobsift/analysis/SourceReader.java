package io.jobsift.analysis;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one source's bytes, cut anywhere. Keep a busy reader in memory: it caches templates. Not thread-safe. */
public final class SourceReader {
    private SourceReader() {}
    /** Reads the next bytes. {@code writtenAt} times findings and progress where the log has no times of its own. */
    public void read(byte[] bytes, int offset, int length, @Nullable Instant writtenAt) {
        throw new UnsupportedOperationException();
    }
    /** Bytes are missing here: the unfinished line ends. The caller reports the gap in {@code missing}. */
    public void gap() {
        throw new UnsupportedOperationException();
    }
    /** How many lines have ended so far. The next byte lies in the line after. */
    public long newlines() {
        throw new UnsupportedOperationException();
    }
    /** What the source shows if it ends here, an unfinished last line included. Reading can go on. */
    public Evidence evidence() {
        throw new UnsupportedOperationException();
    }
    /** Counts an unfinished last line in the next tallies, once. Call it when the source closes. */
    public void countLastLine() {
        throw new UnsupportedOperationException();
    }
    /** The lines read since the last call. Take them before {@link #save}, which does not keep them. */
    public List<Tally> takeTallies() {
        throw new UnsupportedOperationException();
    }
    /** Lets each template have new variants in the tallies again. Call it when a new minute begins. */
    public void forgetVariants() {
        throw new UnsupportedOperationException();
    }
    /** Versioned and under 950 KiB, usually a few. */
    public byte[] save() {
        throw new UnsupportedOperationException();
    }
}
