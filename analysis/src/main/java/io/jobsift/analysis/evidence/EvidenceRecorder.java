package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.Numbers;
import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.template.ErrorStarts;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.HeadLevel;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Texts;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a source's messages in order, and records in its {@link SourceEvidence} what they show. */
final class EvidenceRecorder {
    private final RuleSet rules;
    private final SourceEvidence seen;
    private final OpenBlocks around;
    private final HitRecorder hits;
    private final OutlineRecorder outline;
    private final ExcuseRecorder excuses;
    private final SeriesRecorder counts;
    private final MatchHistory history;
    private final MatchFinder finder;
    private final MatchChooser chooser;
    private final List<Hit> brokenResults;
    private @Nullable Instant time;

    EvidenceRecorder(
            RuleSet rules,
            TemplateCache templates,
            SourceEvidence seen,
            OpenBlocks around,
            @Nullable String sourceHost) {
        this.rules = rules;
        this.seen = seen;
        this.around = around;
        Rule nan = rules.rule(Detector.NAN);
        String brokenNumbers = nan == null ? "" : nan.id();
        hits = new HitRecorder(seen, sourceHost, brokenNumbers);
        outline = new OutlineRecorder(seen);
        excuses = new ExcuseRecorder(rules, seen);
        counts = new SeriesRecorder(seen);
        history = new MatchHistory(seen);
        finder = new MatchFinder(rules, templates, seen, around, history);
        chooser = new MatchChooser(rules, seen, around, history, hits, excuses);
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
        if (around.followsPrompt(line) && !isPrintedOntoPrompt(line, template)) {
            outline.add(line, template.profile, LineKind.COMMAND, template.profile.shape == Shape.ORDINARY);
            return null;
        }
        if (template.profile.plain && !line.level.isGrave() && around.isCalm(seen.position())) {
            ordinary(line, template, template.profile.kind);
            return null;
        }
        return examine(line, template);
    }

    /** A prompt that waits for its command leaves the line open for an error. */
    private static boolean isPrintedOntoPrompt(Line line, Template template) {
        return ErrorStarts.isLabelled(template.profile.text)
                || template.matches(line).stream()
                        .anyMatch(match -> match.rule().firm());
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
        List<Match> matches = finder.find(line, template, tracing);
        if (line.level == HeadLevel.MILD && !tracing && onlyGuessed(template, matches)) {
            outline.add(line, template.profile, LineKind.REMARK, false);
            return null;
        }
        boolean noFailure = template.countsNoFailure(line);
        if (noFailure) {
            matches = matches.stream().filter(match -> !match.rule().guess()).toList();
        }
        Rule rule = chooser.choose(line, template, matches, tracing, time);
        if (template.profile.breakage != Numbers.Breakage.NONE
                && (rule == null || rule.role() == Role.NOTE || rule.role() == Role.WARNING)) {
            rule = broken(line, template);
        }
        if (rule == null || rule.role() == Role.NOTE) {
            LineKind kind = template.profile.kind;
            ordinary(line, template, noFailure && kind == LineKind.DOUBT ? LineKind.CONTENT : kind);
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
            case SESSION_START -> around.sessionStarts(line);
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

    private @Nullable Rule broken(Line line, Template template) {
        Rule rule = rules.rule(Detector.NAN);
        if (rule != null) {
            Match match = new Match(rule, 0, 0, Map.of(Numbers.Breakage.GROUP, template.profile.breakage.name()));
            hits.add(match, template.profile.form(), line, Tone.PLAIN, time);
            progress(line, template);
        }
        return rule;
    }

    private void ordinary(Line line, Template template, LineKind kind) {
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
                box == OpenBlocks.NO_HIT ? kind : LineKind.DETAIL,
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
        history.settle();
        seen.series.forEach(Series::settle);
    }
}
