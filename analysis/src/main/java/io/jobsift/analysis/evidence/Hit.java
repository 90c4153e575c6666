package io.jobsift.analysis.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All occurrences of one finding in one source. */
@StoredFields
public final class Hit {
    /** A process that prints this many lines of work after an error has outlived it. */
    static final int OUTLIVED_AFTER = 2;

    public final String rule;

    /** Tells findings of one rule apart: a signal, or the template of an error that no pack knows. */
    public final long variant;

    /** As the rule had it, in case the rule is gone when the job is judged. */
    public final Role role;

    public final @Nullable CauseKind kind;
    public final Occurrence first;

    /** The first occurrence since the process last outlived one, if that is not {@code first}. */
    @Nullable
    Occurrence again;

    /** Lines. */
    public long count;

    /** Occurrences, of which a line with carriage returns may hold several. */
    public long times;

    /** Occurrences that the program went on from, or that a later line of the same error replaced. */
    public long excused;

    /** Occurrences between the first and last lines of a Python warning. */
    public long inWarnings;

    /** The position of the last occurrence; see {@link SourceEvidence#position}. */
    @JsonProperty("last_line")
    public long lastPosition;

    /** The last line that was counted. */
    long countedLine;

    /** The source's, at the last occurrence. */
    public LineCounts counts = LineCounts.NONE;

    /** The messages around the first occurrence. */
    public List<WindowLine> context = new ArrayList<>(0);

    /** How many more messages the context takes. */
    int awaited;

    public long lastOrdinal;
    long lastSpeaker;
    int workAfter;

    /** Occurrences with no work in between. */
    long streak;

    public long longestStreak;
    public ProcessSet speakers = new ProcessSet();

    /** The hosts and ranks that the message is about. */
    @Nullable
    public ProcessSet named;

    public int frames;
    List<String> functions = new ArrayList<>(0);

    public Hit(
            @JsonProperty("rule") String rule,
            @JsonProperty("variant") long variant,
            @JsonProperty("role") Role role,
            @JsonProperty("kind") @Nullable CauseKind kind,
            @JsonProperty("first") Occurrence first) {
        this.rule = rule;
        this.variant = variant;
        this.role = role;
        this.kind = kind;
        this.first = first;
    }

    public boolean outlived() {
        return workAfter >= OUTLIVED_AFTER;
    }

    public Occurrence latest() {
        return again == null ? first : again;
    }

    /** The line of the last occurrence. */
    public long lastLine() {
        return Math.max(countedLine, latest().line());
    }
}
