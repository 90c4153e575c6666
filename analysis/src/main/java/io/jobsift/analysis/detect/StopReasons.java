package io.jobsift.analysis.detect;

import io.jobsift.analysis.rules.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How much a message reads like those that programs print before they stop, by weights that were learnt from their
 * source code. They are in {@code stop-reasons.txt}, and cover wordings that the {@link Lexicon} lacks.
 */
public final class StopReasons {
    /** The feature that every message has. */
    private static final String START = "^";

    private static final String END = "$";

    /** Source code does not show what is filled into a message, so all values are alike. */
    private static final String VALUE = "_";

    private static final Set<String> VALUES = Set.of(Words.NUMBER, "0", "<real>", "<path>", "<name>", "<quote>");

    /** Those of about 25 words. The weights of a longer text would add up by chance. */
    private static final int MOST_FEATURES = 66;

    /** The letters at a long word's start and end, by which "misspecified" is like "misaligned" and "unspecified". */
    private static final int AFFIX = 3;

    private static final Pattern FURTHER_SENTENCES = Pattern.compile("^((?:\\S++ ){2,}?\\S*?[^\\s.][.!]) ++[A-Z].*");

    private StopReasons() {}

    /** Read on first use. */
    private static final class Weights {
        static final Map<String, Double> BY_FEATURE = read();

        private static Map<String, Double> read() {
            Map<String, Double> weights = new HashMap<>();
            for (String entry : DataFile.entries(StopReasons.class, "stop-reasons.txt")) {
                int blank = entry.indexOf(' ');
                weights.put(entry.substring(blank + 1), Double.valueOf(entry.substring(0, blank)));
            }
            return weights;
        }
    }

    /** The logarithm of the odds that a program stops after the message. Source code often lacks its signature, and advice may follow it. */
    public static double score(String message) {
        String said = Signatures.without(message);
        return Stream.of(message, said, withoutAdvice(said))
                .distinct()
                .mapToDouble(text -> score(features(text), Weights.BY_FEATURE))
                .max()
                .orElseThrow();
    }

    /** Its first sentence, unless a further one says what is done instead. */
    private static String withoutAdvice(String said) {
        String first = FURTHER_SENTENCES.matcher(said).replaceFirst("$1");
        return first.equals(said) || Lexicon.ofMessage(said).softened() ? said : first;
    }

    /**
     * Whether a message with this score is a doubt. If some of its words make light of it, the score must be higher,
     * and higher still unless its other words complain. It must then not call itself a warning or a note.
     */
    public static boolean isDoubt(double score, Wording wording) {
        if (!wording.softened()) {
            return score >= Grades.READS_LIKE_A_REASON;
        }
        boolean complains = wording.unsoftened() > 0;
        return wording.level() == Level.OTHER
                && score >= (complains ? Grades.OUTWEIGHS_SOFTENING : Grades.OUTWEIGHS_ANY_SOFTENING);
    }

    public static double score(Set<String> features, Map<String, Double> weights) {
        if (features.size() > MOST_FEATURES) {
            return Double.NEGATIVE_INFINITY;
        }
        return features.stream()
                .mapToDouble(feature -> weights.getOrDefault(feature, 0.0))
                .sum();
    }

    /** The message's words, their pairs and their affixes. Words that are harmless where they stand count as a value. */
    public static Set<String> features(String message) {
        Set<String> features = new TreeSet<>(Set.of(START));
        String before = START;
        for (String word : Lexicon.wordsWithHarmlessAs(VALUE, FailureCounts.templateOf(message))) {
            String next = VALUES.contains(word) ? VALUE : word;
            if (!next.equals(VALUE) || !before.equals(VALUE)) {
                features.add(next);
                features.add(before + " " + next);
            }
            if (next.length() >= 2 * AFFIX) {
                features.add(next.substring(0, AFFIX) + "*");
                features.add("*" + next.substring(next.length() - AFFIX));
            }
            before = next;
        }
        features.add(before + " " + END);
        return features;
    }
}
