package io.jobsift.analysis.diagnose.facts;

import static io.jobsift.analysis.diagnose.facts.Thresholds.LINES;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.detect.Lexicon;
import io.jobsift.analysis.detect.LineKind;
import io.jobsift.analysis.detect.Refusals;
import io.jobsift.analysis.detect.Tone;
import io.jobsift.analysis.evidence.Hit;
import io.jobsift.analysis.evidence.LineCounts;
import io.jobsift.analysis.evidence.Occurrence;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.analysis.evidence.WindowLine;
import io.jobsift.analysis.rules.Bearing;
import io.jobsift.analysis.rules.Detector;
import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleSet;
import io.jobsift.analysis.rules.Signals;
import io.jobsift.analysis.rules.Specificity;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A hit as the diagnosis weighs it.
 *
 * @param order of its source among the job's; the ending comes after all
 * @param role what it counts as in this job, which for an error that was outlived is less than its rule says
 * @param because why it counts as that; empty before the assessment
 */
public record JobHit(
        Rule rule,
        SourceEvidence source,
        int order,
        Hit hit,
        Role role,
        @Nullable CauseKind kind,
        int signal,
        String because) {
    public static final Comparator<JobHit> BY_PLACE =
            Comparator.comparingInt(JobHit::order).thenComparingLong(JobHit::position);

    public static JobHit of(RuleSet rules, SourceEvidence source, int order, Hit hit) {
        Rule rule = rules.rule(hit.rule);
        if (rule == null) {
            rule = Rule.of(
                    hit.rule, hit.role, hit.kind, Specificity.NORMAL, "A rule that is no longer in force matched", "");
        }
        return of(rule, source, order, hit);
    }

    static JobHit of(Rule rule, SourceEvidence source, int order, Hit hit) {
        int signal = Signals.of(hit.first.groups());
        CauseKind bySignal = rule.role().fatal() ? Signals.kind(signal) : null;
        CauseKind kind = bySignal == null ? rule.kind() : bySignal;
        if (rule.guess() && kind == CauseKind.APPLICATION) {
            // A heading such as "Fatal error" has its reason on the next line.
            Optional<String> next = hit.context.stream()
                    .filter(line -> line.position() > hit.first.position())
                    .findFirst()
                    .filter(line -> line.kind() == LineKind.FINDING
                            || line.kind() == LineKind.DOUBT
                            || hit.first.text().endsWith(":"))
                    .map(WindowLine::text);
            kind = CauseKeywords.of(hit.latest().text())
                    .or(() -> next.flatMap(CauseKeywords::of))
                    .orElse(kind);
        } else if (kind == CauseKind.APPLICATION && rule.role() == Role.CAUSE && !rule.general()) {
            // The rule knows how a tool reports any error, and the rest of the line may say what ran out.
            kind = CauseKeywords.of(hit.latest().text())
                    .filter(told -> told == CauseKind.STORAGE || told == CauseKind.HOST_MEMORY)
                    .orElse(kind);
        }
        return new JobHit(rule, source, order, hit, rule.role(), kind, signal, "");
    }

    /** One that the reader did not record, and that nothing followed. */
    static JobHit made(Rule rule, SourceEvidence source, int order, Occurrence at) {
        Hit hit = new Hit(rule.id(), at.text().hashCode(), rule.role(), rule.kind(), at);
        hit.count = Math.min(1, at.line());
        hit.longestStreak = 1;
        hit.lastPosition = at.position();
        hit.lastOrdinal = source.ordinary;
        hit.counts = source.counts();
        return of(rule, source, order, hit);
    }

    public JobHit as(Role newRole, String reason) {
        return new JobHit(rule, source, order, hit, newRole, kind, signal, reason);
    }

    /** An error that kept coming back is shown where it came for the last time; one that is always fatal or that loses data, first. */
    public Occurrence at() {
        return role.fatal()
                        && kind != CauseKind.STORAGE
                        && (rule.survived() != null || hit.excused > 0)
                        && (hit.excused > 0 || !hit.latest().text().equals(hit.first.text()))
                ? hit.latest()
                : hit.first;
    }

    public long line() {
        return at().line();
    }

    public long position() {
        return at().position();
    }

    public Tone tone() {
        return hit.latest().tone();
    }

    public boolean uncaught() {
        return hit.latest().uncaught();
    }

    /** It is about the script's preparations, which the program may not have needed. */
    public boolean ofSetup() {
        return rule.bearing() == Bearing.SETUP || rule.bearing() == Bearing.START || tone() == Tone.IN_HELPER;
    }

    /** What its rule makes of it in a job that outlives it. */
    public Role survived() {
        return requireNonNullElse(rule.survived(), Role.WARNING);
    }

    /** Which of its source's attempts it lies in, from 0. */
    public long attempt() {
        return source.attemptEnds.stream().filter(end -> end < position()).count();
    }

    /** Whether it came as often as its rule asks. */
    public boolean counts() {
        return hit.longestStreak >= rule.setting().repeats();
    }

    public boolean low() {
        return rule.specificity() == Specificity.LOW;
    }

    /** What the source printed after its last occurrence. */
    public LineCounts after() {
        return source.counts().since(hit.counts);
    }

    /** It is about writing, memory, damaged input or a file that it names, which a program seldom does without. */
    public boolean losesResult() {
        return kind == CauseKind.STORAGE
                || kind == CauseKind.HOST_MEMORY
                || (rule.guess() && Lexicon.ofMessage(hit.first.text()).namesFile());
    }

    /**
     * Later output may be the script's next program's, so it does not dismiss a guess that loses a result. Nor one that
     * came seldom, and reads like a refusal to go on.
     */
    public boolean standsFirm() {
        return losesResult() || (hit.times <= LINES.lastWords() && !isComment() && Refusals.isOne(hit.first.text()));
    }

    /** It is a guess from a comment of a script that was echoed. */
    public boolean isComment() {
        return rule.guess() && at().text().startsWith("# ");
    }

    /** It is a mere complaint, or only reads like an error, and the output went on for long after it. */
    public boolean gotOver() {
        if (rule.complaint()) {
            return after().content() >= LINES.wentOn() && !standsFirm();
        }
        return rule.detector() == Detector.ERROR
                && after().content() >= LINES.wentFar()
                && kind != CauseKind.NUMERICAL
                && !standsFirm()
                && !Lexicon.ofMessage(hit.first.text()).labelled();
    }

    /** It says that the program stops, and only a few lines and no work follow. */
    public boolean gaveUp() {
        return rule.detector() == Detector.FATAL && after().work() == 0 && after().content() <= LINES.windingDown();
    }

    /** Whether the other comes after this in the same source, with at most so many ordinary lines between. */
    public boolean shortlyBefore(JobHit other, int lines) {
        return order == other.order
                && position() <= other.position()
                && other.at().ordinal() - Math.min(hit.lastOrdinal, other.at().ordinal()) <= lines;
    }

    /** How a sentence about this hit names a line of a source. */
    public String name(SourceEvidence where, long line) {
        return "line " + line + (where.source.equals(source.source) ? "" : " of " + where.source);
    }

    /** Something stopped the job, perhaps only because it had already failed or hung. */
    public boolean isStop() {
        return kind == CauseKind.TIME_LIMIT || kind == CauseKind.CANCELLED;
    }
}
