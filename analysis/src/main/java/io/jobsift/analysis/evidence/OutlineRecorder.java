package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.ReportLine;
import io.jobsift.analysis.detect.TemplateProfile;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.Line;
import java.util.ArrayList;
import java.util.List;

/** Records the outline of a source: how many lines of each kind, its tail, its closing words and its hits' context. */
final class OutlineRecorder {
    private static final int MOST_CLOSINGS = 12;
    private static final int MOST_CONTEXTS = 16;
    private static final int CONTEXT_LINES = 3;
    private static final int LONGEST_MESSAGE = 20;
    private static final int LONGEST_STACK = 200;
    private static final int PROLOGUE = 3;
    private static final int SHOW_A_REPORT = 3;

    private final SourceEvidence seen;
    private final List<Hit> awaiting = new ArrayList<>(0);
    private int knownHits;

    OutlineRecorder(SourceEvidence seen) {
        this.seen = seen;
        knownHits = seen.hits.size();
        seen.hits.stream().filter(hit -> hit.awaited > 0).forEach(awaiting::add);
    }

    /** Takes each message, after its hits have been recorded. An ordinary one is no finding, frame, echo or part of a box. */
    void add(Line line, TemplateProfile profile, LineKind alone, boolean ordinary) {
        LineKind kind = inReport(inPlace(line, alone, profile.shape == Shape.STACK_START), profile);
        seen.ordinary += kind != LineKind.DETAIL && ordinary ? 1 : 0;
        if (kind.showsLife()) {
            seen.content++;
            seen.openings += kind == LineKind.OPENING ? 1 : 0;
        }
        seen.code += profile.shape == Shape.ECHO && line.at(line.from) != '+' ? 1 : 0;
        seen.binary += profile.binary ? 1 : 0;
        seen.tail.add(line, seen.lines, seen.position(), profile.id, kind);
        if (profile.closes && kind.mayClose()) {
            close(line, profile, kind == LineKind.EPILOGUE || profile.wording.epilogue());
        }
        if (!awaiting.isEmpty() || knownHits < seen.hits.size()) {
            addContext();
        }
    }

    /** The lines that are indented below an error, a warning or a stack's heading are part of it. */
    private LineKind inPlace(Line line, LineKind kind, boolean stack) {
        boolean below = seen.position() <= seen.messageEnd && line.indent > seen.messageIndent;
        if (below && kind != LineKind.WORK) {
            return kind == LineKind.CONTENT || kind == LineKind.DOUBT ? LineKind.DETAIL : kind;
        }
        boolean heads = stack || kind == LineKind.FINDING || kind == LineKind.DOUBT || kind == LineKind.REMARK;
        seen.messageEnd = heads ? seen.position() + (stack ? LONGEST_STACK : LONGEST_MESSAGE) : 0;
        seen.messageIndent = heads ? line.indent : 0;
        return kind;
    }

    /** The entries that follow a report's heading, or several of its known lines, are part of it. */
    private LineKind inReport(LineKind kind, TemplateProfile profile) {
        if (profile.headsReport) {
            seen.reportLines = SHOW_A_REPORT;
        } else if (profile.report == ReportLine.ENTRY) {
            seen.reportLines = Math.min(SHOW_A_REPORT, seen.reportLines + 1);
        } else if (seen.reportLines == SHOW_A_REPORT
                && profile.report == ReportLine.POSSIBLE
                && (kind == LineKind.CONTENT || kind == LineKind.CLOSING)) {
            return LineKind.EPILOGUE;
        } else if (kind.isOfProgram()) {
            seen.reportLines = 0;
        }
        return kind;
    }

    private void close(Line line, TemplateProfile profile, boolean ofEpilogue) {
        List<Closing> closings = seen.closings;
        long template = profile.idWithoutNumbers();
        long times = 1;
        for (int i = 0; i < closings.size(); i++) {
            Closing earlier = closings.get(i);
            if (earlier.template() == template) {
                // The ranks of one program say the same in a row.
                boolean inRow = earlier.counts().content() == seen.content;
                // A script prints the date or the like before its program too.
                boolean inPrologue = ofEpilogue
                        && earlier.counts().content() <= PROLOGUE
                        && seen.content - earlier.counts().content() >= PROLOGUE;
                times = earlier.times() + (inRow || inPrologue ? 0 : 1);
                closings.remove(i);
                break;
            }
        }
        if (closings.size() == MOST_CLOSINGS) {
            int hint = 0;
            while (hint < MOST_CLOSINGS && closings.get(hint).strength() >= Grades.CLOSES_PART) {
                hint++;
            }
            // The oldest hint gives way, or else the oldest of all.
            closings.remove(hint % MOST_CLOSINGS);
        }
        closings.add(new Closing(
                seen.lines,
                seen.position(),
                template,
                line.message(TailWindow.LONGEST_TEXT),
                profile.wording.closing(),
                seen.counts(),
                times,
                ofEpilogue));
    }

    private void addContext() {
        for (Hit hit : awaiting) {
            hit.context.addAll(seen.tail.last(1));
            hit.awaited--;
        }
        awaiting.removeIf(hit -> hit.awaited == 0);
        for (; knownHits < seen.hits.size(); knownHits++) {
            Hit hit = seen.hits.get(knownHits);
            if (hit.role.speaksAgainst()
                    && seen.hits.stream()
                                    .filter(other -> !other.context.isEmpty())
                                    .count()
                            < MOST_CONTEXTS) {
                hit.context.addAll(seen.tail.last(CONTEXT_LINES + 1));
                hit.awaited = CONTEXT_LINES;
                awaiting.add(hit);
            }
        }
    }
}
