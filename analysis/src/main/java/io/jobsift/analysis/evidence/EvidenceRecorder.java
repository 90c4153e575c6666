package io.jobsift.analysis.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.detect.Tracebacks;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.Precedence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Texts;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a source's messages in order, and records in its {@link SourceEvidence} what they show. */
final class EvidenceRecorder {
    private static final int AFTER_WITHIN = 12;
    private static final int MOST_SERIES = 8;
    private static final int MOST_MATCHED = 1000;

    private final RuleSet rules;
    private final TemplateCache templates;
    private final SourceEvidence seen;
    private final OpenBlocks around;
    private final HitRecorder hits;
    private final List<Hit> brokenResults;
    private final byte[] lastWords = new byte[HitRecorder.LONGEST_TEXT];
    private int lastWordsLength;
    private long lastWordsLine;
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
        hits = new HitRecorder(seen, sourceHost);
        brokenResults = hits.of(Rule.NAN);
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
        if (template.plain && around.isCalm(seen.lines)) {
            ordinary(line, template);
            return null;
        }
        return examine(line, template);
    }

    private @Nullable Rule examine(Line line, Template template) {
        if (template.shape != Shape.ORDINARY && isStructure(line, template.shape)) {
            return null;
        }
        if (template.handles) {
            around.handledLine = seen.lines;
        }
        boolean tracing = around.tracebacks.active(seen.lines);
        if (around.inScript(seen.lines) || (tracing && around.tracebacks.isSource(line))) {
            return null;
        }
        List<Match> matches = template.matches(line);
        if (around.wrapped != null || template.wraps) {
            matches = withWrapped(line, template, matches);
        }
        Rule rule = null;
        Template.Settled settled = template.settled;
        if (settled != null && settled.matches() == matches && !tracing) {
            rule = repeat(settled, line);
        } else if (!matches.isEmpty() || tracing) {
            rule = decide(line, template, matches);
        }
        if (template.breakage != Numbers.Breakage.NONE
                && (rule == null || rule.role() == Role.NOTE || rule.role() == Role.WARNING)) {
            rule = broken(line, template);
        }
        if (rule == null || rule.role() == Role.NOTE) {
            ordinary(line, template);
        }
        return rule;
    }

    private void offer(Line line, Template template) {
        template.offered = true;
        boolean room = seen.messages.size() < SourceEvidence.MOST_MESSAGES
                && template.shape == Shape.ORDINARY
                && !template.work;
        if (room && seen.messages.stream().noneMatch(message -> message.template() == template.id)) {
            seen.messages.add(
                    new Baseline.Message(template.id, Texts.cut(line.message(), SourceEvidence.LONGEST_MESSAGE)));
        }
    }

    /** Whether the line only shapes a block, so that no rule need see it. */
    private boolean isStructure(Line line, Shape shape) {
        switch (shape) {
            case RULER -> around.ruler(seen.lines);
            case SCRIPT_START -> around.scriptStarts(seen.lines);
            case TRACEBACK_START, PYTHON_FRAME, CHAIN, EXCUSE, THREAD ->
                around.tracebacks.structure(
                        line, shape, seen.lines, line.logged || around.handledLine == seen.lines - 1);
            case FRAME -> {
                int owner = around.frame(line, seen.lines);
                if (owner != OpenBlocks.NO_HIT) {
                    Backtraces.addFrame(seen.hits.get(owner), line);
                }
            }
            case ORDINARY, ECHO, COMMENT -> {}
        }
        return shape == Shape.PYTHON_FRAME || shape == Shape.CHAIN;
    }

    /** In a box, also tries the line joined to the one before, for matches that lie across the break. */
    private List<Match> withWrapped(Line line, Template template, List<Match> matches) {
        String before = around.wrapped;
        around.wrapped = template.wraps && !template.work && around.afterRuler(seen.lines) ? line.message() : null;
        if (before == null || template.work || template.shape != Shape.ORDINARY) {
            return matches;
        }
        settleRepeats();
        Line joined = Line.of(before + " " + line.message(HitRecorder.LONGEST_TEXT));
        List<Match> all = new ArrayList<>(matches);
        for (Match match : templates.of(joined).matches(joined)) {
            boolean across = match.start() < before.length() && match.end() > before.length() + 1;
            if (across
                    && !match.rule().general()
                    && seen.matched.getOrDefault(match.rule().id(), -2L) < seen.lines - 1) {
                all.add(new Match(match.rule(), 0, match.end() - before.length(), match.groups()));
            }
        }
        return all;
    }

    private @Nullable Rule decide(Line line, Template template, List<Match> matches) {
        settleRepeats();
        boolean exception = false;
        for (Match match : matches) {
            exception |= match.rule().id().equals(Rule.EXCEPTION);
            if (match.rule().setting().after() == null) {
                remember(match.rule());
            }
        }
        Tracebacks.Trace trace = around.tracebacks.endedBy(line, template.text, exception);
        List<Match> valid = new ArrayList<>(matches.size() + 1);
        Rule general = trace == null || exception ? null : rules.rule(Rule.EXCEPTION);
        if (general != null) {
            valid.add(new Match(general, 0, 0, Map.of()));
        }

        for (Match match : matches) {
            String after = match.rule().setting().after();
            boolean inPlace = after == null
                    || seen.lines - seen.matched.getOrDefault(after, (long) Integer.MIN_VALUE) <= AFTER_WITHIN;
            if (inPlace && (trace != null || !boxed(match.rule()))) {
                remember(match.rule());
                valid.add(match);
            }
        }
        Match best = Precedence.best(valid, trace != null);
        for (Match match : valid) {
            Role role = match.rule().role();
            if (!match.isOf(best) && (role == Role.NOTE || role == Role.FINISH)) {
                hits.add(match, 0, line, Tone.PLAIN, time);
            }
        }
        if (best != null) {
            record(best, line, template, trace, exception);
        }
        boolean alone = best != null
                && !exception
                && trace == null
                && !best.rule().general()
                && best.rule().setting().after() == null
                && matches.stream()
                        .allMatch(match -> match.isOf(best) || match.rule().guess());
        template.settled = best != null && alone
                ? new Template.Settled(matches, best, hits.burst(best, Signals.of(best.groups())))
                : null;
        return best == null ? null : best.rule();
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
        repeatedLine = seen.lines;
        if (hit != null) {
            around.found(burst.index(), rule, hit.count == 1 && hit.frames == 0, line, seen.lines);
        }
        return rule;
    }

    private void settleRepeats() {
        if (repeated != null) {
            seen.matched.replace(repeated.id(), repeatedLine);
            repeated = null;
        }
    }

    /** Inside a message that a tool's rule knows, the general layer only adds the reason for a fault. */
    private boolean boxed(Rule rule) {
        int box = around.box(seen.lines);
        return box != OpenBlocks.NO_HIT && (rule.weak() || (rule.general() && seen.hits.get(box).role == Role.NOISE));
    }

    private void remember(Rule rule) {
        if (!rule.guess() && (seen.matched.size() < MOST_MATCHED || seen.matched.containsKey(rule.id()))) {
            seen.matched.put(rule.id(), seen.lines);
        }
    }

    private void record(
            Match match, Line line, Template template, Tracebacks.@Nullable Trace trace, boolean exception) {
        long variant = match.rule().general() && match.rule().specificity() == Specificity.LOW
                ? template.id
                : Signals.of(match.groups());
        Tone bare = exception ? Tone.PRINTED : Tone.PLAIN;
        Hit hit = hits.add(match, variant, line, trace == null ? bare : trace.tone(), time);
        if (hit == null) {
            return;
        }
        int index = seen.hits.indexOf(hit);
        if (trace != null) {
            ended(trace, hit, index);
        }
        around.found(index, match.rule(), hit.count == 1 && hit.frames == 0, line, seen.lines);
    }

    /** A chain of exceptions is one error, which its most telling line stands for. */
    private void ended(Tracebacks.Trace trace, Hit hit, int index) {
        if (hit.frames == 0 && trace.frames > 0) {
            hit.frames = trace.frames;
            hit.functions = new ArrayList<>(List.of(trace.innermost));
        }
        if (trace.excused) {
            hit.excused++;
        } else if (trace.chained && trace.previousHit != OpenBlocks.NO_HIT) {
            Hit previous = seen.hits.get(trace.previousHit);
            if (previous.rule.equals(Rule.EXCEPTION) != hit.rule.equals(Rule.EXCEPTION) && hit.role.fatal()) {
                (hit.rule.equals(Rule.EXCEPTION) ? hit : previous).excused++;
            }
        }
        if (!trace.chained || trace.previousHit == OpenBlocks.NO_HIT || !hit.rule.equals(Rule.EXCEPTION)) {
            trace.previousHit = index;
        }
        trace.chained = false;
        trace.excused = false;
        trace.lastInThread = trace.inThread;
        trace.inThread = false;
    }

    private @Nullable Rule broken(Line line, Template template) {
        Rule rule = rules.rule(Rule.NAN);
        if (rule != null) {
            Match match = new Match(rule, 0, 0, Map.of(Numbers.Breakage.GROUP, template.breakage.name()));
            hits.add(match, template.form(), line, Tone.PLAIN, time);
            progress(line, template);
        }
        return rule;
    }

    private void ordinary(Line line, Template template) {
        if (template.work) {
            around.work();
            progress(line, template);
        }
        for (int i = 0; i < brokenResults.size(); i++) {
            Hit broken = brokenResults.get(i);
            if (!broken.outlived() && broken.variant == template.form() && broken.lastSpeaker == line.speaker()) {
                hits.recovered(broken);
            }
        }
        int box = around.box(seen.lines);
        if (box != OpenBlocks.NO_HIT) {
            nameHost(line, template, seen.hits.get(box));
        } else if (template.shape == Shape.ORDINARY) {
            seen.ordinary++;
            seen.concluded = template.concludes
                    ? (seen.concluded == 0 ? seen.lines : seen.concluded)
                    : template.work ? 0 : seen.concluded;
            lastWordsLength = Math.min(lastWords.length, line.end - line.from);
            lastWordsLine = seen.lines;
            System.arraycopy(line.bytes, line.from, lastWords, 0, lastWordsLength);
        }
    }

    private void progress(Line line, Template template) {
        if (template.work) {
            seen.work++;
            hits.work(line);
        }
        ProgressPattern gauge = template.gauge;
        if (gauge == null) {
            return;
        }
        for (int i = 0; i < seen.series.size(); i++) {
            Series series = seen.series.get(i);
            if (series.name.equals(gauge.series())) {
                series.see(line, gauge, seen.lines, time);
                return;
            }
        }
        if (seen.series.size() == MOST_SERIES) {
            seen.series.remove(Collections.min(seen.series, Comparator.comparingLong(series -> series.lines)));
        }
        Series series = new Series(gauge.series(), gauge.unit());
        seen.series.add(series);
        series.see(line, gauge, seen.lines, time);
    }

    /** Help boxes say on a line of its own which host they are about. */
    private void nameHost(Line line, Template template, Hit box) {
        if (template.text.startsWith("Local host:") || template.text.startsWith("Remote daemon:")) {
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
        if (lastWordsLength > 0) {
            String text = new String(lastWords, 0, lastWordsLength, UTF_8);
            seen.lastWords = new Occurrence(lastWordsLine, seen.ordinary, text, Map.of(), Tone.PLAIN, null);
            lastWordsLength = 0;
        }
    }
}
