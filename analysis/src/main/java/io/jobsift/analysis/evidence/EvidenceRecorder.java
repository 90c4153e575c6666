package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.detect.Tracebacks;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.Precedence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.HeadLevel;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Texts;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a source's messages in order, and records in its {@link SourceEvidence} what they show. */
final class EvidenceRecorder {
    private static final int AFTER_WITHIN = 12;
    private static final int MOST_ATTEMPTS = 64;
    private static final int MOST_MATCHED = 1000;

    private final RuleSet rules;
    private final TemplateCache templates;
    private final SourceEvidence seen;
    private final OpenBlocks around;
    private final HitRecorder hits;
    private final OutlineRecorder outline;
    private final ExcuseRecorder excuses;
    private final SeriesRecorder counts;
    private final List<Hit> brokenResults;
    private @Nullable Instant time;

    /** The rule of the running burst and its last line, which {@link SourceEvidence#matched} is yet to be told. */
    private @Nullable Rule repeated;

    private long repeatedLine;

    EvidenceRecorder(
            RuleSet rules,
            TemplateCache templates,
            SourceEvidence seen,
            OpenBlocks around,
            @Nullable String sourceHost) {
        this.rules = rules;
        this.templates = templates;
        this.seen = seen;
        this.around = around;
        Rule nan = rules.rule(Detector.NAN);
        String brokenNumbers = nan == null ? "" : nan.id();
        hits = new HitRecorder(seen, sourceHost, brokenNumbers);
        outline = new OutlineRecorder(seen);
        excuses = new ExcuseRecorder(rules, seen);
        counts = new SeriesRecorder(seen);
        brokenResults = hits.of(brokenNumbers);
    }

    void writtenAt(@Nullable Instant newTime) {
        time = newTime;
    }

    /** Takes a message that is not empty, and returns the rule that it counts under. */
    @Nullable
    Rule see(Line line, Template template) {
        if (!template.offered) {
            offer(line, template);
        }
        if (template.profile.plain && !line.level.isGrave() && around.isCalm(seen.position())) {
            ordinary(line, template);
            return null;
        }
        return examine(line, template);
    }

    private @Nullable Rule examine(Line line, Template template) {
        if (template.profile.shape != Shape.ORDINARY && isStructure(line, template.profile.shape)) {
            if (template.profile.shape == Shape.PYTHON_FRAME) {
                noteHelper(line, template);
            }
            return null;
        }
        if (template.profile.wording.handles()) {
            around.handledLine = seen.position();
        }
        if (template.profile.wording.recovers()) {
            excuses.guessAbove();
        }
        if (template.profile.endsWarning) {
            excuses.warningAbove();
        }
        if (template.profile.wording.logsError()) {
            around.errorLine = seen.position();
        }
        boolean tracing = around.tracebacks.active(seen.position());
        if (around.inScript(line, seen.position()) || (tracing && around.tracebacks.isSource(line))) {
            return null;
        }
        List<Match> matches = template.matches(line);
        if (around.wrapped != null || template.profile.wraps) {
            matches = withWrapped(line, template, matches);
        }
        if (line.level.isGrave() && !tracing) {
            matches = withLevel(line, template, matches);
        }
        if (line.level == HeadLevel.MILD && !tracing && onlyGuessed(template, matches)) {
            outline.add(line, template.profile, LineKind.REMARK, false);
            return null;
        }
        Rule rule = null;
        Template.Settled settled = template.settled;
        if (settled != null && settled.matches() == matches && !tracing) {
            rule = repeat(settled, line);
        } else if (!matches.isEmpty() || tracing) {
            rule = decide(line, template, matches);
        }
        if (template.profile.breakage != Numbers.Breakage.NONE
                && (rule == null || rule.role() == Role.NOTE || rule.role() == Role.WARNING)) {
            rule = broken(line, template);
        }
        if (rule == null || rule.role() == Role.NOTE) {
            ordinary(line, template);
        } else {
            outline.add(
                    line,
                    template.profile,
                    rule.role().speaksAgainst()
                            ? LineKind.FINDING
                            : rule.role() == Role.FINISH ? LineKind.CLOSING : LineKind.REMARK,
                    false);
        }
        return rule;
    }

    /** Only the rules that know helpers are tried on a frame. */
    private void noteHelper(Line frame, Template template) {
        for (Match helper : template.matches(frame)) {
            around.tracebacks.helperFrame(frame);
            hits.add(helper, 0, frame, Tone.PLAIN, time);
        }
    }

    /** A logger's level of failure is a guess, whatever the message says. The further lines of a record are indented. */
    private List<Match> withLevel(Line line, Template template, List<Match> matches) {
        boolean fatal = line.level == HeadLevel.FATAL;
        Rule guess = rules.rule(fatal ? Detector.FATAL : Detector.COMPLAINT);
        boolean told = template.profile.shape == Shape.ORDINARY
                && line.indent == 0
                && matches.isEmpty()
                && !template.profile.work
                && !template.profile.wording.softened();
        return guess == null || !(fatal || told)
                ? matches
                : Stream.concat(Stream.of(new Match(guess, 0, 0, Map.of())), matches.stream())
                        .toList();
    }

    private static boolean onlyGuessed(Template template, List<Match> matches) {
        return !matches.isEmpty()
                && !template.profile.wording.givesUp()
                && template.profile.breakage == Numbers.Breakage.NONE
                && matches.stream().allMatch(match -> match.rule().guess());
    }

    private void offer(Line line, Template template) {
        template.offered = true;
        boolean room = seen.messages.size() < SourceEvidence.MOST_MESSAGES
                && template.profile.shape == Shape.ORDINARY
                && !template.profile.work;
        if (room && seen.messages.stream().noneMatch(message -> message.template() == template.profile.id)) {
            seen.messages.add(new Baseline.Message(
                    template.profile.id,
                    Texts.cut(line.message(), SourceEvidence.LONGEST_MESSAGE),
                    seen.work == seen.rows));
        }
    }

    /** Whether the line only shapes a block, so that no rule need see it. */
    private boolean isStructure(Line line, Shape shape) {
        switch (shape) {
            case RULER -> around.ruler(seen.position(), line.message());
            case SCRIPT_START, COMMAND_START -> around.scriptStarts(seen.position(), shape == Shape.COMMAND_START);
            case TRACEBACK_START, PYTHON_FRAME, CHAIN, EXCUSE, THREAD ->
                around.tracebacks.structure(
                        line,
                        shape,
                        seen.position(),
                        around.handledLine == seen.position() - 1,
                        around.errorLine == seen.position() - 1);
            case FRAME -> {
                int owner = around.frame(line, seen.position());
                if (owner != OpenBlocks.NO_HIT) {
                    Backtraces.addFrame(seen.hits.get(owner), line);
                }
            }
            case ORDINARY, ECHO, COMMENT, STACK_START -> {}
        }
        return shape == Shape.PYTHON_FRAME || shape == Shape.CHAIN;
    }

    /** In a box, also tries the line joined to the one before, for matches that lie across the break. */
    private List<Match> withWrapped(Line line, Template template, List<Match> matches) {
        String before = around.wrapped;
        around.wrapped = template.profile.wraps && !template.profile.work && around.afterRuler(seen.position())
                ? line.message()
                : null;
        if (before == null || template.profile.work || template.profile.shape != Shape.ORDINARY) {
            return matches;
        }
        settleRepeats();
        Line joined = Line.of(before + " " + line.message(HitRecorder.LONGEST_TEXT));
        List<Match> all = new ArrayList<>(matches);
        for (Match match : templates.of(joined).matches(joined)) {
            boolean across = match.start() < before.length() && match.end() > before.length() + 1;
            if (across
                    && !match.rule().general()
                    && seen.matched.getOrDefault(match.rule().id(), -2L) < seen.position() - 1) {
                all.add(new Match(match.rule(), 0, match.end() - before.length(), match.groups()));
            }
        }
        return all;
    }

    private @Nullable Rule decide(Line line, Template template, List<Match> matches) {
        settleRepeats();
        boolean exception = false;
        for (Match match : matches) {
            exception |= match.rule().detector() == Detector.TRACEBACK;
            if (match.rule().setting().after() == null) {
                remember(match.rule());
            }
        }
        Tracebacks.Trace trace = around.tracebacks.endedBy(line, template.profile.text, exception);
        List<Match> valid = new ArrayList<>(matches.size() + 1);
        Rule general = trace == null || exception ? null : rules.rule(Detector.TRACEBACK);
        if (general != null) {
            valid.add(new Match(general, 0, 0, Map.of()));
        }

        for (Match match : matches) {
            String after = match.rule().setting().after();
            boolean inPlace = after == null
                    || seen.position() - seen.matched.getOrDefault(after, (long) Integer.MIN_VALUE) <= AFTER_WITHIN;
            if (inPlace && (trace != null || !boxed(match.rule(), line, template))) {
                remember(match.rule());
                valid.add(match);
            }
        }
        Match best = Precedence.best(
                valid.stream()
                        .filter(match ->
                                !isMentionedByError(match, line, template) && !isQuotedByException(match, line, trace))
                        .toList(),
                trace != null);
        for (Match match : valid) {
            Role role = match.rule().role();
            if (!match.isOf(best) && (role == Role.NOTE || role == Role.FINISH)) {
                hits.add(match, variant(match, template), line, Tone.PLAIN, time);
            }
        }
        if (best != null) {
            record(best, line, template, trace, exception);
        }
        boolean alone = best != null
                && !exception
                && around.tracebacks.isEmpty()
                && !best.rule().general()
                && best.rule().setting().after() == null
                && !best.rule().setting().endsAttempt()
                && matches.stream()
                        .allMatch(match -> match.isOf(best) || match.rule().guess());
        template.settled = best != null && alone
                ? new Template.Settled(matches, best, hits.burst(best, variant(best, template)))
                : null;
        return best == null ? null : best.rule();
    }

    /** A note speaks for a line that it begins, but not for an error that only mentions its words. */
    private static boolean isMentionedByError(Match note, Line line, Template template) {
        if (note.rule().role() != Role.NOTE
                || note.start() == 0
                || note.groups().containsKey("status")
                || template.profile.wording.failure() < Grades.COMPLAINT) {
            return false;
        }
        String message = line.message();
        String rest = message.substring(0, Math.min(note.start(), message.length())) + " "
                + message.substring(Math.min(note.end(), message.length()));
        return Lexicon.ofMessage(rest).failure() >= Grades.COMPLAINT;
    }

    /**
     * Harmless words in the text of an exception that ended its program do not excuse it. A rule that names the exception
     * does, and so does one that a site has muted, which has kept its kind.
     */
    private static boolean isQuotedByException(Match match, Line line, Tracebacks.@Nullable Trace trace) {
        return trace != null
                && trace.tone() == Tone.EXITED
                && match.rule().kind() == null
                && match.start() > line.message().indexOf(':');
    }

    /** A burst says the same thing again and again, and one rule takes it each time. */
    private Rule repeat(Template.Settled settled, Line line) {
        Rule rule = settled.best().rule();
        HitRecorder.Burst burst = settled.burst();
        Hit hit = burst.add(line, time);
        if (repeated == null || !repeated.id().equals(rule.id())) {
            settleRepeats();
            remember(rule);
            repeated = rule;
        }
        repeatedLine = seen.position();
        if (hit != null) {
            around.found(burst.index(), rule, hit.times == 1 && hit.frames == 0, line, seen.position());
        }
        return rule;
    }

    private void settleRepeats() {
        if (repeated != null) {
            seen.matched.replace(repeated.id(), repeatedLine);
            repeated = null;
        }
    }

    /**
     * Inside a message that a tool's rule knows, the general layer only adds the reason for a fault. A box that is not
     * fatal hides no error that stands by itself, since other processes print into it.
     */
    private boolean boxed(Rule rule, Line line, Template template) {
        int box = around.box(seen.position());
        if (box == OpenBlocks.NO_HIT) {
            return false;
        }
        Hit head = seen.hits.get(box);
        boolean byItself = !head.role.fatal()
                && line.indent == 0
                && template.profile.wording.failure() >= Grades.ERROR
                && !claimsLines(head);
        return !byItself && (rule.weak() || (rule.general() && head.role == Role.NOISE));
    }

    private boolean claimsLines(Hit hit) {
        Rule rule = rules.rule(hit.rule);
        return rule != null && rule.setting().lines() > 0;
    }

    private void remember(Rule rule) {
        if (rule.setting().endsAttempt()
                && seen.attemptEnds.size() < MOST_ATTEMPTS
                && !seen.attemptEnds.contains(seen.position())) {
            seen.attemptEnds.add(seen.position());
        }
        if (!rule.guess() && (seen.matched.size() < MOST_MATCHED || seen.matched.containsKey(rule.id()))) {
            seen.matched.put(rule.id(), seen.position());
        }
    }

    private void record(
            Match match, Line line, Template template, Tracebacks.@Nullable Trace trace, boolean exception) {

        Tone bare = exception ? Tone.PRINTED : Tone.PLAIN;
        Hit hit = hits.add(match, variant(match, template), line, trace == null ? bare : trace.tone(), time);
        if (hit == null) {
            return;
        }
        int index = seen.hits.indexOf(hit);
        if (trace != null) {
            excuses.ended(trace, hit, index);
        } else if (around.tracebacks.isIgnored(line, seen.position())) {
            hit.excused++;
        }
        around.found(index, match.rule(), hit.times == 1 && hit.frames == 0, line, seen.position());
    }

    /** Errors that no pack knows, messages that count only when repeated, different signals and different exit statuses are findings of their own. */
    private static long variant(Match match, Template template) {
        Rule rule = match.rule();
        if (rule.setting().repeats() > 1 || (rule.general() && rule.specificity() == Specificity.LOW)) {
            return template.profile.id;
        }
        Integer status =
                rule.role() == Role.NOTE ? Signals.status(match.groups().get("status")) : null;
        return status == null ? Signals.of(match.groups()) : status;
    }

    private @Nullable Rule broken(Line line, Template template) {
        Rule rule = rules.rule(Detector.NAN);
        if (rule != null) {
            Match match = new Match(rule, 0, 0, Map.of(Numbers.Breakage.GROUP, template.profile.breakage.name()));
            hits.add(match, template.profile.form(), line, Tone.PLAIN, time);
            progress(line, template);
        }
        return rule;
    }

    private void ordinary(Line line, Template template) {
        if (template.profile.work) {
            around.work();
            progress(line, template);
        }
        for (int i = 0; i < brokenResults.size(); i++) {
            Hit broken = brokenResults.get(i);
            if (!broken.outlived()
                    && broken.variant == template.profile.form()
                    && broken.lastSpeaker == line.speaker()) {
                hits.recovered(broken);
            }
        }
        int box = around.box(seen.position());
        if (box != OpenBlocks.NO_HIT) {
            nameHost(line, template, seen.hits.get(box));
        }
        outline.add(
                line,
                template.profile,
                box == OpenBlocks.NO_HIT ? template.profile.kind : LineKind.DETAIL,
                template.profile.shape == Shape.ORDINARY);
    }

    private void progress(Line line, Template template) {
        if (template.profile.work) {
            seen.work++;
            seen.rows += template.profile.progress != null
                            && template.profile.progress.unit().equals(ProgressPattern.ROW)
                    ? 1
                    : 0;
            hits.work(line);
        }
        ProgressPattern gauge = template.profile.progress;
        if (gauge != null) {
            counts.add(line, gauge, time);
        }
    }

    /** Help boxes say on a line of its own which host they are about. */
    private void nameHost(Line line, Template template, Hit box) {
        if (template.profile.text.startsWith("Local host:") || template.profile.text.startsWith("Remote daemon:")) {
            String message = line.message();
            hits.name(
                    box,
                    message.substring(Math.max(message.lastIndexOf(' '), message.indexOf(':')) + 1),
                    Line.NONE,
                    Line.NONE);
        }
    }

    /** Brings {@link SourceEvidence} up to date with what was put off for speed. */
    void settle() {
        settleRepeats();
        seen.series.forEach(Series::settle);
    }
}
