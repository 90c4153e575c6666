package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.rules.Match;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Hashes;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.Texts;
import io.jobsift.analysis.text.Timestamps;
import io.jobsift.schemas.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records matches in a source's {@link SourceEvidence}, and watches whether their processes work on. */
final class HitRecorder {
    static final int MOST = 200;
    static final int LONGEST_TEXT = 400;

    /** Room that only a fatal finding may take, so that no amount of noise can crowd one out. */
    private static final int RESERVED = 80;

    private static final int VARIANTS_PER_RULE = 12;
    /** An error that comes again after this many ordinary lines is another error. */
    private static final int FAR = 25;

    private static final long LATER_VARIANTS = -1;
    private static final int RECENT_SPEAKERS = 8192;

    private final SourceEvidence seen;
    private final String brokenNumbers;
    private final @Nullable String sourceHost;
    private final Map<String, List<Hit>> byRule = new HashMap<>();
    private final List<Hit> watched = new ArrayList<>();
    private long[] recentSpeakers = new long[0];

    /** {@code brokenNumbers} is the rule whose hits only finite numbers outlive. */
    HitRecorder(SourceEvidence seen, @Nullable String sourceHost, String brokenNumbers) {
        this.brokenNumbers = brokenNumbers;
        this.seen = seen;
        this.sourceHost = sourceHost;
        for (Hit hit : seen.hits) {
            of(hit.rule).add(hit);
            if (!hit.outlived()) {
                watched.add(hit);
            }
        }
    }

    List<Hit> of(String rule) {
        return byRule.computeIfAbsent(rule, _rule -> new ArrayList<>(1));
    }

    /** Null if there is no room. */
    @Nullable
    Hit add(Match match, long variant, Line line, Tone tone, @Nullable Instant time) {
        Rule rule = match.rule();
        List<Hit> ofRule = of(rule.id());
        Hit hit = find(ofRule, variant);
        boolean overflow = hit == null && ofRule.size() >= VARIANTS_PER_RULE;
        hit = overflow ? find(ofRule, LATER_VARIANTS) : hit;
        if (hit == null) {
            if (seen.hits.size() >= (rule.role().fatal() ? MOST : MOST - RESERVED)) {
                seen.dropped++;
                return null;
            }
            hit = new Hit(
                    rule.id(),
                    overflow ? LATER_VARIANTS : variant,
                    rule.role(),
                    rule.kind(),
                    occurrence(match, line, tone, time));
            ofRule.add(hit);
            seen.hits.add(hit);
            watched.add(hit);
        } else if (startsAnew(hit, rule, tone)) {
            hit.again = occurrence(match, line, tone, time);
        }
        count(hit, line);
        addSpeakers(hit, match, line);
        return hit;
    }

    Burst burst(Match match, long variant) {
        return new Burst(match, variant);
    }

    private void count(Hit hit, Line line) {
        if (hit.outlived()) {
            watched.add(hit);
        }
        hit.streak = hit.workAfter == 0 && seen.ordinary - hit.lastOrdinal <= FAR ? hit.streak + 1 : 1;
        hit.longestStreak = Math.max(hit.longestStreak, hit.streak);
        hit.workAfter = 0;
        hit.count += hit.countedLine == seen.lines ? 0 : 1;
        hit.times += hit.lastPosition == seen.position() ? 0 : 1;
        hit.countedLine = seen.lines;
        hit.lastPosition = seen.position();
        if (hit.counts.content() != seen.content) {
            hit.counts = seen.counts();
        }
        hit.lastOrdinal = seen.ordinary;
        hit.lastSpeaker = line.speaker();
    }

    /** The last word counts for notes, such as an exit status, and for errors that have no hit of their own. */
    private boolean startsAnew(Hit hit, Rule rule, Tone tone) {
        if (rule.role() == Role.NOTE || hit.variant == LATER_VARIANTS) {
            return true;
        }
        // An exception that ended its program did not become harmless when the script started the next one.
        boolean ended = hit.latest().tone() == Tone.EXITED && hit.excused == 0;
        return rule.role().fatal()
                && !ended
                && (hit.outlived()
                        || (!rule.firm() && !hit.latest().uncaught() && seen.ordinary - hit.lastOrdinal > FAR)
                        || hit.excused >= hit.times
                        || (tone.uncaught() && !hit.latest().uncaught()));
    }

    private static @Nullable Hit find(List<Hit> hits, long variant) {
        for (Hit hit : hits) {
            if (hit.variant == variant) {
                return hit;
            }
        }
        return null;
    }

    private Occurrence occurrence(Match match, Line line, Tone tone, @Nullable Instant time) {
        String text = Texts.around(line.message(), match.start(), LONGEST_TEXT);
        return new Occurrence(
                seen.lines, seen.position(), seen.ordinary, text, match.groups(), tone, time, Timestamps.seconds(line));
    }

    private void addSpeakers(Hit hit, Match match, Line line) {
        if (seen.speakers >= ProcessSet.CAPACITY) {
            return;
        }
        String host = line.host();
        seen.speakers += hit.speakers.add(host == null ? sourceHost : host, line.pid(), line.rank());
        Map<String, String> groups = match.groups();
        if (namesAProcess(match)) {
            name(hit, groups.get("host"), number(groups.get("pid")), number(groups.get("rank")));
        }
    }

    private static boolean namesAProcess(Match match) {
        return match.groups().containsKey("host") || match.groups().containsKey("rank");
    }

    /** Whether the hit is sure to have this speaker. If not, the caller gives it. */
    private boolean isKnownSpeaker(int hit, long labels) {
        if (recentSpeakers.length == 0) {
            recentSpeakers = new long[RECENT_SPEAKERS];
        }
        long key = Hashes.mix(Hashes.mix(0, labels), hit) | Long.MIN_VALUE;
        int slot = (int) key & (RECENT_SPEAKERS - 1);
        boolean known = recentSpeakers[slot] == key;
        recentSpeakers[slot] = key;
        return known;
    }

    void name(Hit hit, @Nullable String host, int pid, int rank) {
        if (hit.named == null) {
            hit.named = new ProcessSet();
        }
        if (seen.speakers < ProcessSet.CAPACITY) {
            seen.speakers += hit.named.add(host == null ? null : Texts.cut(host, 80), pid, rank);
        }
    }

    private static int number(@Nullable String digits) {
        boolean valid = digits != null
                && !digits.isEmpty()
                && digits.length() < 9
                && digits.chars().allMatch(Ascii::digit);
        return digits != null && valid ? Integer.parseInt(digits) : Line.NONE;
    }

    /** A line of work. It counts for an error unless the two are labelled as different processes. */
    void work(Line line) {
        if (watched.isEmpty()) {
            return;
        }
        long speaker = line.speaker();
        for (int i = watched.size() - 1; i >= 0; i--) {
            Hit hit = watched.get(i);
            boolean another = hit.lastSpeaker != speaker && Long.signum(hit.lastSpeaker) == Long.signum(speaker);
            boolean counts = hit.lastPosition != seen.position()
                    && !hit.rule.equals(brokenNumbers)
                    && (!another || !hit.role.fatal());
            if (counts && ++hit.workAfter >= Hit.OUTLIVED_AFTER) {
                watched.remove(i);
            }
        }
    }

    /** The results that had turned to NaN are numbers again. */
    void recovered(Hit hit) {
        hit.workAfter = Hit.OUTLIVED_AFTER;
        watched.remove(hit);
    }

    /** One match that comes again and again. It does what {@link HitRecorder#add} would, and looks up nothing twice. */
    final class Burst {
        private final Match match;
        private final long variant;
        private final boolean names;
        private @Nullable Hit known;
        private int index;

        private Burst(Match match, long variant) {
            this.match = match;
            this.variant = variant;
            names = namesAProcess(match);
        }

        /** Of the hit among the source's. */
        int index() {
            return index;
        }

        @Nullable
        Hit add(Line line, @Nullable Instant time) {
            Hit hit = known;
            if (hit == null) {
                known = HitRecorder.this.add(match, variant, line, Tone.PLAIN, time);
                index = seen.hits.indexOf(known);
                return known;
            }
            if (startsAnew(hit, match.rule(), Tone.PLAIN)) {
                hit.again = occurrence(match, line, Tone.PLAIN, time);
            }
            count(hit, line);
            if (names || !isKnownSpeaker(index, line.labels(hit.lastSpeaker))) {
                addSpeakers(hit, match, line);
            }
            return hit;
        }
    }
}
