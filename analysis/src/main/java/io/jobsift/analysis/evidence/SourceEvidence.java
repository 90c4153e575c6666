package io.jobsift.analysis.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.schemas.Baseline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one source has shown so far. Every part of it is capped. */
@StoredFields
public final class SourceEvidence {
    public static final int MOST_MESSAGES = 128;
    static final int LONGEST_MESSAGE = 120;
    static final int VERSION = 2;

    int version = VERSION;
    public final String source;

    /** It is a kernel's log, which also speaks of other jobs. */
    public boolean kernel;

    public long lines;

    /** Messages that shared their line with an earlier one, behind a carriage return. */
    long returns;

    /** Lines that are no finding, blank, frame, echo or part of a box. */
    public long ordinary;

    /** Lines that show the job computing. */
    long work;

    long rows;
    long content;
    long openings;

    /** Up to this position, lines that are indented further than {@link #messageIndent} continue a message. */
    long messageEnd;

    int messageIndent;

    /** The lines of a job's report that have come since the program's last line, up to the number that shows one. */
    int reportLines;

    /** Lines of source code. */
    public long code;

    /** Lines that are not text. */
    public long binary;

    public TailWindow tail = new TailWindow();

    /** The oldest first. */
    public List<Closing> closings = new ArrayList<>();

    /** The positions at which an attempt, or one of several jobs in the file, ended. */
    public List<Long> attemptEnds = new ArrayList<>();

    public List<Hit> hits = new ArrayList<>();

    /** For each rule that matched, also where another outranked it, the last position. */
    public Map<String, Long> matched = new HashMap<>();

    public List<Series> series = new ArrayList<>();
    public List<Baseline.Message> messages = new ArrayList<>();

    /** The first line that was read in parts, or 0. */
    public long longLine;

    /** Lines whose finding had no room. */
    public long dropped;

    /** How much of {@link ProcessSet#CAPACITY} the hits have taken together. */
    public int speakers;

    /** Only in version 1, which had no tail. */
    @Nullable
    Occurrence lastWords;

    public SourceEvidence(@JsonProperty("source") String source) {
        this.source = source;
    }

    /** The number of the current line, had every carriage return between messages been a line feed. */
    public long position() {
        return lines + returns;
    }

    public LineCounts counts() {
        return new LineCounts(content, work - rows, rows, openings);
    }
}
