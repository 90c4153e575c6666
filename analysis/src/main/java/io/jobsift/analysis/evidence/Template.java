package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.TemplateProfile;
import io.jobsift.analysis.rules.CompiledRule;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.text.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reader's notes on a template. They are a cache: only which variants get a count depends on what came first. */
public final class Template {
    public final TemplateProfile profile;

    /** The list of the source's messages has been offered it. */
    boolean offered;

    MessageCounter.@Nullable Counts counts;

    /** What the last list of matches came to, where that cannot depend on the lines around. */
    @Nullable
    Settled settled;

    record Settled(List<Match> matches, Match best, HitRecorder.Burst burst) {}

    private long lastVariant;
    private List<Match> lastMatches = List.of();

    private long lastZeros;
    private boolean lastCountedNone;

    Template(TemplateProfile profile) {
        this.profile = profile;
    }

    /** Whether the line, which has this template, only seems to complain, since the failures that it counts are none. */
    boolean countsNoFailure(Line line) {
        if (!profile.countsFailures) {
            return false;
        }
        long zeros = line.zeros();
        if (zeros != lastZeros) {
            lastZeros = zeros;
            lastCountedNone = !Lexicon.ofMessage(line.message()).doubts();
        }
        return lastCountedNone;
    }

    /** Every rule that matches the line, which has this template. */
    List<Match> matches(Line line) {
        if (profile.candidates.isEmpty()) {
            return profile.generalMatches;
        }
        long variant = line.variant();
        if (variant != lastVariant) {
            String message = line.message();
            List<Match> matches = new ArrayList<>(profile.generalMatches);
            for (CompiledRule candidate : profile.candidates) {
                Match match = candidate.match(message);
                if (match != null) {
                    matches.add(match);
                }
            }
            lastVariant = variant;
            lastMatches = matches;
        }
        return lastMatches;
    }
}
