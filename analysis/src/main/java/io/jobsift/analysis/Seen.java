package io.jobsift.analysis;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.FormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one source has shown so far. Every part of it is capped. */
@Stored
final class Seen {
    static final int MOST_MESSAGES = 128;
    static final int LONGEST_MESSAGE = 120;

    int version = 1;
    final String source;

    /** It is a kernel's log, which also speaks of other jobs. */
    boolean kernel;

    long lines;

    /** Lines that are no finding, blank, frame, echo or part of a box. */
    long ordinary;

    /** Lines that show the job computing. */
    long work;

    /** The first line since the last work that read like the end of a run, or 0. */
    long concluded;

    @Nullable
    Occurrence lastWords;

    List<Hit> hits = new ArrayList<>();

    /** For each rule that matched, also where another outranked it, the last line. */
    Map<String, Long> matched = new HashMap<>();

    List<Series> series = new ArrayList<>();
    List<Baseline.Message> messages = new ArrayList<>();

    /** The first line that was read in parts, or 0. */
    long longLine;

    /** Lines whose finding had no room. */
    long dropped;

    /** How much of {@link Speakers#CAPACITY} the hits have taken together. */
    int speakers;

    Seen(@JsonProperty("source") String source) {
        this.source = source;
    }

    static Seen checked(@Nullable Seen seen) {
        if (seen == null || seen.version != 1) {
            throw new FormatException("Not a source's evidence of version 1");
        }
        return seen;
    }
}
