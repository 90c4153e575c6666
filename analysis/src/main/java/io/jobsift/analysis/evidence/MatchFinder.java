package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.OpenBlocks;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.template.Shape;
import io.jobsift.analysis.text.HeadLevel;
import io.jobsift.analysis.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the rules that match a message: by its text, by its logger's level, and across a line break in a box. */
final class MatchFinder {
    private final RuleSet rules;
    private final TemplateCache templates;
    private final SourceEvidence seen;
    private final OpenBlocks around;
    private final MatchHistory history;

    MatchFinder(RuleSet rules, TemplateCache templates, SourceEvidence seen, OpenBlocks around, MatchHistory history) {
        this.rules = rules;
        this.templates = templates;
        this.seen = seen;
        this.around = around;
        this.history = history;
    }

    /** {@code tracing} says that the line is in a traceback, each of whose lines may have a logger's head. */
    List<Match> find(Line line, Template template, boolean tracing) {
        List<Match> matches = template.matches(line);
        if (around.wrapped != null || template.profile.wraps) {
            matches = withWrapped(line, template, matches);
        }
        return line.level.isGrave() && !tracing ? withLevel(line, template, matches) : matches;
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
        Line joined = Line.of(before + " " + line.message(HitRecorder.LONGEST_TEXT));
        List<Match> all = new ArrayList<>(matches);
        for (Match match : templates.of(joined).matches(joined)) {
            boolean across = match.start() < before.length() && match.end() > before.length() + 1;
            if (across
                    && !match.rule().general()
                    && !history.matchedWithin(match.rule().id(), 1)) {
                all.add(new Match(match.rule(), 0, match.end() - before.length(), match.groups()));
            }
        }
        return all;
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
}
