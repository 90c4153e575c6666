package io.jobsift.processors.message;

import io.jobsift.analysis.evidence.Tally;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Tally} on its way to stage two. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
public record LineCount(
        long templateId,
        long variantId,
        String template,
        String text,
        long lines,
        long firstLine,
        byte[] speakers,
        @Nullable String rule,
        @Nullable CauseKind kind,
        @Nullable Role role) {
    /** The template of the one event that stands for all templates beyond the cap. */
    public static final long OTHER_TEMPLATES = 0;

    public static final String OTHER_TEMPLATES_TEXT = Event.OTHER_TEMPLATES;

    private static final int TEMPLATES_PER_MINUTE = 5000;
    /** So that a flood of distinct lines does not hide from search the line that a rule knows. */
    private static final int FURTHER_TEMPLATES_WITH_RULES = 1000;

    private static final int BATCH_BYTES = 256 * 1024;

    public static LineCount of(Tally tally) {
        return new LineCount(
                tally.templateId(),
                tally.variantId(),
                tally.template(),
                tally.text(),
                tally.count(),
                tally.firstLine(),
                tally.speakers().toBytes(),
                tally.rule(),
                tally.kind(),
                tally.role());
    }

    /** For an event's sum, which has the speakers of all its counts. */
    public LineCount withoutSpeakers() {
        return new LineCount(templateId, variantId, template, text, lines, firstLine, new byte[0], rule, kind, role);
    }

    public static int templateCap(@Nullable String rule) {
        return TEMPLATES_PER_MINUTE + (rule == null ? 0 : FURTHER_TEMPLATES_WITH_RULES);
    }

    /** At most about what it takes in a record. */
    public long bytes() {
        return 3L * (template.length() + text.length()) / 2 + speakers.length + 128;
    }

    /** Batches that each fit a record. */
    public static List<Batch> batches(List<LineCount> counts) {
        List<Batch> batches = new ArrayList<>();
        int start = 0;
        long bytes = 0;
        for (int end = 1; end <= counts.size(); end++) {
            LineCount count = counts.get(end - 1);
            bytes += count.bytes();
            if (bytes >= BATCH_BYTES || end == counts.size()) {
                batches.add(new Batch(counts.subList(start, end)));
                start = end;
                bytes = 0;
            }
        }
        return batches;
    }

    public record Batch(List<LineCount> counts) {}
}
