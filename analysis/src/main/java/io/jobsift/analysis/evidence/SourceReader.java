package io.jobsift.analysis.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.analysis.detect.GluedMessages;
import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.TemplateProfile;
import io.jobsift.analysis.detect.TemplateProfiles;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.text.Hashes;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.LineCutter;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one source's bytes, cut anywhere. Keep a busy reader in memory: it caches templates. Not thread-safe. */
public final class SourceReader {
    private static final int LONGEST_TELLING_STREAK = 8;

    private final TemplateProfiles profiles;
    private final RuleSet rules;
    private final State state;
    private final SourceEvidence seen;
    private final TemplateCache templates;
    private final LayoutCache layouts;
    private final EvidenceRecorder observer;
    private final @Nullable MessageCounter folder;
    private final Line line = new Line();
    private final LineCutter.Parts parts = this::part;

    /** Everything that reading on depends upon. */
    @StoredFields
    public static final class State {
        public final SourceEvidence seen;

        @Nullable
        public String host;

        LineCutter cutter = new LineCutter();
        OpenBlocks around = new OpenBlocks();
        long newlines;

        /** Of the current line's parts so far, the one that the line will be counted as, and its rule. */
        byte @Nullable [] shown;

        @Nullable
        String shownRule;

        /** The current line is in a tally already. */
        boolean counted;

        /** The current line has had a message that a carriage return ended. */
        boolean returned;

        public State(@JsonProperty("seen") SourceEvidence seen) {
            this.seen = EvidenceVersions.current(seen);
        }
    }

    public SourceReader(TemplateProfiles profiles, State state, boolean tallies) {
        this.profiles = profiles;
        rules = profiles.rules();
        this.state = state;
        seen = state.seen;
        templates = new TemplateCache(profiles);
        layouts = new LayoutCache(templates);
        observer = new EvidenceRecorder(rules, templates, seen, state.around, state.host);
        folder = tallies ? new MessageCounter(state.host) : null;
    }

    /** Reads the next bytes. {@code writtenAt} times findings and progress where the log has no times of its own. */
    public void read(byte[] bytes, int offset, int length, @Nullable Instant writtenAt) {
        observer.writtenAt(writtenAt);
        state.cutter.read(bytes, offset, offset + length, parts);
    }

    /** Bytes are missing here: the unfinished message ends. The caller reports the gap in {@code missing}. */
    public void gap() {
        state.cutter.flush(parts);
    }

    /** How many lines have ended so far. The next byte lies in the line after. */
    public long newlines() {
        return state.newlines;
    }

    /** It changes when a finding that may bear on the verdict appears, comes again after work, or is outlived. */
    public long findingsVersion() {
        long version = 0;
        for (Hit hit : seen.hits) {
            if (hit.role != Role.NOISE && hit.role != Role.NOTE) {
                long streak = Long.highestOneBit(Math.min(hit.longestStreak, LONGEST_TELLING_STREAK));
                version =
                        Hashes.mix(Hashes.mix(version, hit.latest().position()), 2 * streak + (hit.outlived() ? 1 : 0));
            }
        }
        return version;
    }

    /** What the source shows if it ends here, an unfinished last line included. Reading can go on. */
    public Evidence evidence() {
        observer.settle();
        return Evidence.snapshotOf(
                state.cutter.holdsBytes() ? copy(false).finish().seen() : seen);
    }

    /** As {@link #evidence}, without the copy. The reader is spent. */
    public Evidence finish() {
        state.cutter.flush(parts);
        countShown();
        observer.settle();
        return new Evidence(seen);
    }

    /** Counts an unfinished last line in the next tallies, once. Call it when the source closes. */
    public void countLastLine() {
        if (state.cutter.holdsBytes() && !state.counted) {
            SourceReader ended = copy(true);
            ended.state.cutter.flush(ended.parts);
            count(ended.state.shown, ended.state.shownRule);
        } else {
            countShown();
        }
    }

    /** The lines read since the last call. Take them before {@link #save}, which does not keep them. */
    public List<Tally> takeTallies() {
        return folder == null ? List.of() : folder.take();
    }

    /** Lets each template have new variants in the tallies again. Call it when a new minute begins. */
    public void forgetVariants() {
        if (folder != null) {
            folder.forgetVariants();
        }
    }

    /** Versioned and under 950 KiB, usually a few. */
    public byte[] save() {
        observer.settle();
        return Json.bytes(state);
    }

    /** Goes on as one that is resumed from {@link #save} would, without what this one has cached. This one is spent. */
    public SourceReader lightened() {
        observer.settle();
        return new SourceReader(profiles, state, folder != null);
    }

    private SourceReader copy(boolean tallies) {
        return new SourceReader(profiles, Json.read(save(), State.class), tallies);
    }

    private void part(byte[] bytes, int from, int to, long layout, LineCutter.End end) {
        seen.lines = state.newlines + 1;
        if (end == LineCutter.End.LIMIT && seen.longLine == 0) {
            seen.longLine = seen.lines;
        }
        Template template = layouts.read(line, bytes, from, to, layout);
        if (state.returned && !line.isEmpty()) {
            seen.returns++;
            state.returned = false;
        }
        state.returned = end == LineCutter.End.RETURN && (state.returned || !line.isEmpty());
        int start = line.start;
        TemplateProfile asPrinted = template.profile;
        if (asPrinted.glued) {
            template = splitGlued();
        }
        Rule rule = line.isEmpty() ? null : observer.see(line, template);
        boolean whole = end == LineCutter.End.LINE;
        if (folder != null && !state.counted) {
            if (asPrinted.glued && !GluedMessages.followsBar(asPrinted.text)) {
                // A search must find the words before the error too.
                line.set(line.bytes, start, line.end);
                template = templates.of(line);
            }
            if (whole && state.shown == null) {
                folder.count(line, template, rule, seen.lines);
            } else {
                show(rule, whole);
            }
        }
        if (whole) {
            state.newlines++;
            state.shown = null;
            state.shownRule = null;
            state.counted = false;
        }
    }

    /** Reads the unfinished line by itself, and leaves in {@code line} the message that was printed onto its end. */
    private Template splitGlued() {
        int end = line.end;
        String text = new String(line.bytes, line.from, end - line.from, ISO_8859_1);
        int split = line.from + Math.max(0, GluedMessages.secondStart(text));
        line.set(line.bytes, line.start, split);
        if (!line.isEmpty()) {
            observer.see(line, templates.of(line));
        }
        line.set(line.bytes, split, end);
        return templates.of(line);
    }

    /** A line of several parts is counted as the last that a terminal would show, or as the first that a rule knows. */
    private void show(@Nullable Rule rule, boolean whole) {
        if (state.shown == null || (state.shownRule == null && !line.isEmpty())) {
            state.shown = Arrays.copyOfRange(line.bytes, line.start, line.end);
            state.shownRule = rule == null ? null : rule.id();
        }
        if (whole) {
            countShown();
        }
    }

    private void countShown() {
        count(state.shown, state.shownRule);
    }

    private void count(byte @Nullable [] shown, @Nullable String rule) {
        if (folder != null && shown != null && !state.counted) {
            line.set(shown, 0, shown.length);
            folder.count(line, templates.of(line), rule == null ? null : rules.rule(rule), state.newlines + 1);
            state.counted = true;
        }
    }
}
