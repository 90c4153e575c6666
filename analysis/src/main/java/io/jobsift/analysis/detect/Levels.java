package io.jobsift.analysis.detect;

import io.jobsift.analysis.template.Masker;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words by which a message says how grave it is. They keep their meaning where other words would lose it. */
final class Levels {
    private static final List<String> GRAVE = List.of("ERROR", "FATAL", "CRITICAL", "FAILED", "ABORT");
    private static final List<String> MILD = List.of("WARNING", "INFO");
    private static final String DECORATION = "[" + Masker.MASK + "_~/-]";
    private static final Pattern DECORATED = Pattern.compile(DECORATION + "++([A-Z][A-Za-z]++)" + DECORATION + "*+");

    private Levels() {}

    /** The level in a word such as {@code --ERROR} or {@code ##Fatal##}, which is then no option, name or path. */
    static Optional<String> decoratedIn(String word) {
        Matcher decorated = DECORATED.matcher(word);
        if (!decorated.matches()) {
            return Optional.empty();
        }
        String level = decorated.group(1).toUpperCase(Locale.ROOT);
        return GRAVE.contains(level) || MILD.contains(level)
                ? Optional.of(level.toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    /** Whether a level of failure stands anywhere in capitals. */
    static boolean isGraveIn(String template) {
        return GRAVE.stream().anyMatch(template::contains);
    }
}
