package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.CompiledRule;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.RequiredText;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.DateLines;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.SearchedText;
import io.jobsift.analysis.text.Texts;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What follows from a template alone, worked out once. It never changes, so all readers share it. */
public final class TemplateProfile {
    private static final int SHORTEST_WRAPPED = 55;
    private static final int LONGEST_WRAPPED = 100;
    private static final Pattern DIGITS = Pattern.compile("\\d++");

    public final long id;
    public final String text;
    public final Shape shape;
    public final LineKind kind;
    public final Wording wording;
    public final ReportLine report;
    public final @Nullable ProgressPattern progress;
    public final Numbers.Breakage breakage;

    /** It has a number that carries meaning. */
    public final boolean keepsDigits;

    /** It shows that the job is computing. */
    public final boolean work;

    /** It may be a sentence that goes on in the next line. */
    public final boolean wraps;

    /** A second message was printed onto its end. */
    public final boolean glued;

    /** Its words may close a run or a part of one. A result in a line of progress does not. */
    public final boolean closes;

    /** It is the last line of a Python warning. */
    public final boolean endsWarning;

    /** The entries that follow it are a report's. */
    public final boolean headsReport;

    /** It complains, and counts failures. */
    public final boolean countsFailures;

    /** It is not text. */
    public final boolean binary;

    /** No rule can match it, and it says nothing of the lines around. Most lines are so. */
    public final boolean plain;

    /** The rules that may match a message with this template, depending on its numbers. */
    public final List<CompiledRule> candidates = new ArrayList<>(0);

    /** The general layer reads words, not numbers, so its rules run on the template alone. */
    public final List<Match> generalMatches = new ArrayList<>(0);

    private int form;

    TemplateProfile(long id, Line line, RuleSet rules) {
        this.id = id;
        text = Masker.template(line);
        keepsDigits = Texts.hasAny(text, Ascii::digit);
        String lower = text.toLowerCase(Locale.ROOT);
        SearchedText words = RequiredText.searchable(lower);
        shape = Shape.of(text, line.at(line.from) == '#');
        ReportLine byForm = ReportLine.of(text);
        ProgressPattern told = shape == Shape.ORDINARY && byForm != ReportLine.PROOF ? ProgressPattern.of(words) : null;
        report = told == null ? byForm : ReportLine.NO;
        boolean row = told == null
                && !report.isSure()
                && shape != Shape.FRAME
                && Numbers.isRow(lower)
                && !Numbers.isOfMatrix(lower)
                && !DateLines.isOne(text);
        progress = row ? ProgressPattern.ofRow(lower) : told;
        work = progress != null;
        boolean drawnTable = shape == Shape.ECHO && text.startsWith("│");
        breakage = shape == Shape.ORDINARY || drawnTable ? Numbers.breakage(lower, work) : Numbers.Breakage.NONE;
        wraps = mayWrap(text);
        glued = GluedMessages.secondStart(text) > 0;
        binary = text.indexOf('\ufffd') != text.lastIndexOf('\ufffd');
        endsWarning = PythonWarnings.isLast(text);
        boolean prose = shape == Shape.ORDINARY || shape == Shape.COMMENT;
        wording = prose && !row ? Lexicon.read(shape == Shape.COMMENT ? text.substring(1) : text) : Wording.NONE;
        kind = kind();
        headsReport = report == ReportLine.PROOF || wording.reports();
        countsFailures = wording.doubts() && FailureCounts.areIn(text);
        closes = wording.closing() >= (work ? Grades.CLOSES_PART : Grades.HINTS_AT_END);
        rules.candidates(text, words, wording.level()).forEach(candidate -> consider(candidate, prose));
        Detector grade = Grades.ofFailure(wording);
        Rule scored = grade == null ? null : rules.rule(grade);
        if (scored != null) {
            generalMatches.add(new Match(scored, 0, 0, Map.of()));
        }
        plain = shape == Shape.ORDINARY
                && !endsWarning
                && !countsFailures
                && !wording.handles()
                && !wording.recovers()
                && !wording.logsError()
                && breakage == Numbers.Breakage.NONE
                && candidates.isEmpty()
                && generalMatches.isEmpty();
    }

    /** Whether it is as long as a full line of wrapped text, and ends in a word. */
    public static boolean mayWrap(String text) {
        return text.length() >= SHORTEST_WRAPPED
                && text.length() <= LONGEST_WRAPPED
                && Ascii.letter(text.charAt(text.length() - 1));
    }

    private LineKind kind() {
        if (work) {
            return LineKind.WORK;
        }
        if (wording.doubts()) {
            return LineKind.DOUBT;
        }
        if (shape != Shape.ORDINARY || Numbers.isOfMatrix(text) || isFrameOfBox()) {
            return LineKind.DETAIL;
        }
        if (wording.remark()) {
            return LineKind.REMARK;
        }
        if (wording.epilogue() || (report.isSure() && !wording.opens())) {
            return LineKind.EPILOGUE;
        }
        if (wording.closing() >= Grades.CLOSES_PART) {
            return LineKind.CLOSING;
        }
        return wording.opens() ? LineKind.OPENING : LineKind.CONTENT;
    }

    /** A line of a few marks alone is a box's side or corner. Asterisks may be a number too wide for Fortran. */
    private boolean isFrameOfBox() {
        return !text.isEmpty() && !Texts.hasAny(text, c -> "|=-+ ".indexOf(c) < 0);
    }

    private void consider(CompiledRule candidate, boolean prose) {
        if ((shape == Shape.ECHO && candidate.rule().role() != Role.NOTE)
                || (shape == Shape.PYTHON_FRAME) != (candidate.rule().detector() == Detector.HELPER)) {
            return;
        }
        if (!candidate.rule().general()) {
            candidates.add(candidate);
        } else if (prose) {
            Match match = candidate.match(text.replace(Masker.MASK, '0'));
            if (match != null) {
                generalMatches.add(match);
            }
        }
    }

    /** The same for a line's finite and broken forms; never 0. */
    public long form() {
        if (form == 0) {
            form = Numbers.form(text.toLowerCase(Locale.ROOT)).hashCode();
        }
        return (long) form << 1 | 1;
    }

    /** Its id, or one that it shares with the templates that differ from it only in the numbers that they keep. */
    public long idWithoutNumbers() {
        return keepsDigits ? DIGITS.matcher(text).replaceAll("").hashCode() : id;
    }
}
