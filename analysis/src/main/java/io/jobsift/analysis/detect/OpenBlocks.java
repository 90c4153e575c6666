package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.schemas.Role;
import org.jspecify.annotations.Nullable;

/** The blocks that a source's next line may be part of. Hits are named by their index among the source's. */
@StoredFields
public final class OpenBlocks {
    public static final int NO_HIT = -1;

    private static final int NO_SESSION = -1;
    private static final int LONGEST_BOX = 40;
    private static final int LONGEST_SCRIPT = 400;
    private static final int BOX_HEADING = 4;
    private static final int FRAME_GAP = 6;

    /** What Open MPI, PMIx and PRRTE print above and below each of their help messages. */
    private static final String HELP_RULER = "-".repeat(74);

    public Tracebacks tracebacks = new Tracebacks();

    /** The last line, if it lay in a box and its sentence may go on. */
    @Nullable
    public String wrapped;

    /** The last line that said that an error is dealt with. */
    public long handledLine = -1;

    /** The last line that was a logger's record of an error. */
    public long errorLine = -1;

    private long boxEnd;
    private long rulerLine = -LONGEST_BOX;
    private boolean helpRuler;
    private int boxHit = NO_HIT;
    private long scriptEnd;
    private boolean scriptIndented;

    /** How many marks of quotation a line of R's own output has, or {@link #NO_SESSION}. Its prompt is one more. */
    private int sessionMarks = NO_SESSION;

    private int framesHit = NO_HIT;
    private long framesSpeaker;
    private long framesLine;

    /** The ruler that closes a help message opens no other. */
    public void ruler(long line, String text) {
        helpRuler = text.equals(HELP_RULER) && !(helpRuler && box(line) != NO_HIT);
        rulerLine = line;
        boxHit = NO_HIT;
        scriptEnd = 0;
    }

    /** An indented script ends with its indentation, any other at a ruler. */
    public void scriptStarts(long line, boolean indented) {
        scriptIndented = indented;
        scriptEnd = line + LONGEST_SCRIPT;
    }

    public boolean inScript(Line line, long number) {
        if (scriptIndented && line.indent == 0 && number > scriptEnd - LONGEST_SCRIPT) {
            scriptEnd = 0;
        }
        return number < scriptEnd;
    }

    public void sessionStarts(Line greeting) {
        sessionMarks = greeting.quotationMarks();
    }

    public boolean followsPrompt(Line line) {
        return sessionMarks != NO_SESSION && line.quotationMarks() > sessionMarks;
    }

    public boolean afterRuler(long line) {
        return line - rulerLine < LONGEST_BOX;
    }

    /** The finding whose box the line is in. */
    public int box(long line) {
        return line <= boxEnd ? boxHit : NO_HIT;
    }

    /** A finding owns the box that it heads, or its own further lines, up to a program's last line. The first occurrence of a fatal one owns the frames that follow. */
    public void found(int index, Rule rule, boolean firstWithoutFrames, Line line, long number) {
        int lines = rule.setting().lines();
        if (lines > 0) {
            boxHit = index;
            boxEnd = number + lines;
        } else if (rule.role() == Role.FINISH) {
            boxHit = NO_HIT;
        } else if (box(number) == NO_HIT
                && number - rulerLine <= BOX_HEADING
                && (helpRuler || rule.firm())
                && !rule.general()
                && rule.role() != Role.NOTE) {
            boxHit = index;
            boxEnd = rulerLine + LONGEST_BOX;
        }
        if (rule.role().fatal() && firstWithoutFrames) {
            framesHit = index;
            framesSpeaker = line.speaker();
            framesLine = number;
        }
    }

    /** Work in a box shows that the ruler was only a heading's. */
    public void work() {
        boxHit = NO_HIT;
    }

    /** The finding that this frame belongs to. */
    public int frame(Line line, long number) {
        boolean same = framesSpeaker == 0 || line.speaker() == framesSpeaker;
        if (!same || (framesSpeaker == 0 && number - framesLine > FRAME_GAP)) {
            return NO_HIT;
        }
        framesLine = number;
        return framesHit;
    }

    /** No box, script, traceback or broken sentence is open. */
    public boolean isCalm(long line) {
        return wrapped == null && line >= scriptEnd && !afterRuler(line) && tracebacks.isEmpty();
    }
}
