package io.jobsift.analysis.rules;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one message. The manual's page on rules describes the fields.
 *
 * @param survived the role it takes when the job outlives it; null if no job does
 */
public record Rule(
        String id,
        Role role,
        @Nullable CauseKind kind,
        Layer layer,
        Detector detector,
        Bearing bearing,
        String match,
        @Nullable String unless,
        List<Level> levels,
        Setting setting,
        Specificity specificity,
        @Nullable Role survived,
        List<CauseKind> explains,
        String title,
        String advice,
        List<Hint> hints,
        String reference,
        List<String> examples,
        List<String> counterexamples) {

    /**
     * How the lines around a match bear on it.
     *
     * @param after the rule that must have matched just before
     * @param unlessSeen rules that make this one noise, wherever in the job they match
     * @param until a program begins here, and has got to its end when one of these rules matches
     * @param lines how many further lines belong to the message
     * @param repeats how often it must come with no work in between before it counts
     * @param restart the job starts again here
     * @param endsAttempt what follows in the file belongs to another attempt or job
     */
    public record Setting(
            @Nullable String after,
            List<String> unlessSeen,
            List<String> until,
            int lines,
            int repeats,
            boolean restart,
            boolean endsAttempt) {
        public static final Setting NONE = new Setting(null, List.of(), List.of(), 0, 1, false, false);
    }

    /** Better advice for when the rule {@code seen} also matched. */
    public record Hint(String seen, String advice) {}

    /** A rule of the general layer, which knows words rather than a tool, and yields to any other on its line. */
    public boolean general() {
        return layer != Layer.TOOL;
    }

    /** It only points at a likely line. */
    public boolean guess() {
        return layer == Layer.GUESS;
    }

    /** It may report only an attempt that the program got over. */
    public boolean complaint() {
        return guess() && detector != Detector.FATAL && detector != Detector.ERROR;
    }

    /** It means nothing inside a longer message that a tool's rule knows. */
    public boolean weak() {
        return guess() || (general() && survived == Role.NOISE);
    }

    /** No job outlives it. */
    public boolean firm() {
        return role.fatal() && survived == null;
    }

    /** The same, as a guess. */
    public Rule asGuess() {
        return new Rule(
                id,
                role,
                kind,
                Layer.GUESS,
                detector,
                bearing,
                match,
                unless,
                levels,
                setting,
                specificity,
                survived,
                explains,
                title,
                advice,
                hints,
                reference,
                examples,
                counterexamples);
    }

    /** A rule that jobsift makes up, for what no rule file describes. */
    public static Rule of(
            String id, Role role, @Nullable CauseKind kind, Specificity specificity, String title, String advice) {
        return new Rule(
                id,
                role,
                kind,
                Layer.TOOL,
                Detector.PATTERN,
                Bearing.RESULT,
                "",
                null,
                List.of(Level.values()),
                Setting.NONE,
                specificity,
                null,
                List.of(),
                title,
                advice,
                List.of(),
                "",
                List.of(),
                List.of());
    }
}
