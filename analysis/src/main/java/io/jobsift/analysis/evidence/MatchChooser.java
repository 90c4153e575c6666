package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.detect.Tracebacks;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.Precedence;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.analysis.text.Line;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses which of the rules that match a message it counts under, by the lines around it, and records the hit. */
final class MatchChooser {
    private final RuleSet rules;
    private final SourceEvidence seen;
    private final OpenBlocks around;
    private final MatchHistory history;
    private final HitRecorder hits;
    private final ExcuseRecorder excuses;

    MatchChooser(
            RuleSet rules,
            SourceEvidence seen,
            OpenBlocks around,
            MatchHistory history,
            HitRecorder hits,
            ExcuseRecorder excuses) {
        this.rules = rules;
        this.seen = seen;
        this.around = around;
        this.history = history;
        this.hits = hits;
        this.excuses = excuses;
    }

    /** {@code tracing} says that the line is in a traceback, which it may end although no rule matches it. */
    @Nullable
    Rule choose(Line line, Template template, List<Match> matches, boolean tracing, @Nullable Instant time) {
        Template.Settled settled = template.settled;
        if (settled != null && settled.matches() == matches && !tracing) {
            return repeat(settled, line, time);
        }
        return matches.isEmpty() && !tracing ? null : decide(line, template, matches, time);
    }

    private @Nullable Rule decide(Line line, Template template, List<Match> matches, @Nullable Instant time) {
        boolean exception = false;
        for (Match match : matches) {
            exception |= match.rule().detector() == Detector.TRACEBACK;
            if (match.rule().setting().after() == null) {
                history.add(match.rule());
            }
        }
        Tracebacks.Trace trace = around.tracebacks.endedBy(line, template.profile.text, exception);
        List<Match> valid = new ArrayList<>(matches.size() + 1);
        Rule general = trace == null || exception ? null : rules.rule(Detector.TRACEBACK);
        if (general != null) {
            valid.add(new Match(general, 0, 0, Map.of()));
        }

        for (Match match : matches) {
            if (history.isInPlace(match.rule()) && (trace != null || !boxed(match.rule(), line, template))) {
                history.add(match.rule());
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
            record(best, line, template, trace, exception, time);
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
    private Rule repeat(Template.Settled settled, Line line, @Nullable Instant time) {
        Rule rule = settled.best().rule();
        HitRecorder.Burst burst = settled.burst();
        Hit hit = burst.add(line, time);
        history.addRepeat(rule);
        if (hit != null) {
            around.found(burst.index(), rule, hit.times == 1 && hit.frames == 0, line, seen.position());
        }
        return rule;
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

    private void record(
            Match match,
            Line line,
            Template template,
            Tracebacks.@Nullable Trace trace,
            boolean exception,
            @Nullable Instant time) {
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
}
