package io.jobsift.analysis.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.FormatException;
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

    int version = 1;
    public final String source;

    /** It is a kernel's log, which also speaks of other jobs. */
    public boolean kernel;

    public long lines;

    /** Lines that are no finding, blank, frame, echo or part of a box. */
    public long ordinary;

    /** Lines that show the job computing. */
    public long work;

    /** The first line since the last work that read like the end of a run, or 0. */
    public long concluded;

    @Nullable
    public Occurrence lastWords;

    public List<Hit> hits = new ArrayList<>();

    /** For each rule that matched, also where another outranked it, the last line. */
    public Map<String, Long> matched = new HashMap<>();

    public List<Series> series = new ArrayList<>();
    public List<Baseline.Message> messages = new ArrayList<>();

    /** The first line that was read in parts, or 0. */
    public long longLine;

    /** Lines whose finding had no room. */
    public long dropped;

    /** How much of {@link ProcessSet#CAPACITY} the hits have taken together. */
    public int speakers;

    public SourceEvidence(@JsonProperty("source") String source) {
        this.source = source;
    }

    static SourceEvidence checked(@Nullable SourceEvidence seen) {
        if (seen == null || seen.version != 1) {
            throw new FormatException("Not a source's evidence of version 1");
        }
        return seen;
    }
}
