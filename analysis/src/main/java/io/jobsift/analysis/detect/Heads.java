package io.jobsift.analysis.detect;

import io.jobsift.analysis.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the level in the head that a logger puts before a message. Loggers agree on the levels' names, but not on their
 * place among the time, the thread and the module, nor on the marks between these.
 */
final class Heads {
    private static final int LONGEST = 120;
    private static final List<String> GRAVE_STARTS = List.of("ERR", "FAT", "CRIT", "SEVERE", "FTL");
    private static final Pattern LEVEL = Pattern.compile(
            "(?<![\\w.])(?:ERROR|ERRO?|FATAL?|FTL|CRITICAL|CRIT|SEVERE|WARN(?:ING)?|INFO|DEBUG|TRACE|NOTICE|NOTE)(?![\\w.])"
                    + "|(?<=[\\[<:#]) *+(?i:error|fatal|critical|warn(?:ing)?|info|debug|trace)(?= *+[]>])"
                    + "|^(?:[Ee]rror(?=\\[)|crit(?=: ))|(?<=^::)error(?= )");
    private static final Pattern BRACKETS = Pattern.compile("\\[[^]]*+]?|\\([^)]*+\\)");
    private static final Pattern DATE_WORDS = Pattern.compile(
            "\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|[AP]M|UTC|[A-Z]{1,3}T)\\b");

    /** Two words in a row, a word right before the level, or a quotation. A head has none of these. */
    private static final Pattern PROSE = Pattern.compile("\\p{L} ++\\p{L}|(?<![\\w#.:/])\\p{L}++ $|[\"'=]");

    /** A table's head may name a column as a level, and a number may follow it. */
    private static final Pattern SENTENCE = Pattern.compile("\\p{Ll}\\S*+ \\S*?\\p{Ll}{2}");

    /** A level's first letter, in marks or after a time, VMS's {@code %APP-E-ID}, or a name such as {@code APP_ERROR:}. */
    private static final Pattern LETTER =
            Pattern.compile("(?:\\[F]|\\([EF]\\)|<[EF]>|\\*[EF](?:\\*|,\\w++:)|[EF]/[\\w.]++ *+\\( *+#\\):"
                    + "|%++[A-Z]\\w*+-[EF]-\\w++,|[EF] [\\w.]++:|fail:"
                    + "|[A-Za-z][\\w-]*+:(?<=[_-]ERROR:)(?<!(?:ON|MAX|MIN|STD|IGNORE).ERROR:)) ++[A-Za-z]");

    /** A question mark before a word is an older convention for the same. */
    private static final Pattern CROSS = Pattern.compile("\\[?[❌✗✖✘⛔🛑💥🚨]|\\?[A-Za-z]++(?!\\?)");

    /** What a head says of its message. */
    enum Mark {
        NONE,
        /** A cross, which scripts put before a failure, and before a wrong answer or an option that is off. */
        CROSS,
        /** The first letter of a level of failure, or a name that ends in one. */
        HINT,
        ERROR
    }

    private Heads() {}

    static Mark of(String template) {
        if (hasGraveLevel(template)) {
            return Mark.ERROR;
        }
        Matcher letter = LETTER.matcher(template).region(0, Math.min(LONGEST, template.length()));
        if (letter.lookingAt() && hasSentence(template, letter.end() - 1)) {
            return Mark.HINT;
        }
        return CROSS.matcher(template).lookingAt() ? Mark.CROSS : Mark.NONE;
    }

    private static boolean hasGraveLevel(String template) {
        String head = template.substring(0, Math.min(LONGEST, template.length()));
        if (!hasGraveWord(head)) {
            return false;
        }
        Matcher level = LEVEL.matcher(head);
        if (!level.find() || !hasGraveWord(level.group())) {
            return false;
        }
        String before = BRACKETS.matcher(template.substring(0, level.start())).replaceAll("|");
        return !PROSE.matcher(DATE_WORDS.matcher(before).replaceAll("#")).find() && hasSentence(template, level.end());
    }

    private static boolean hasGraveWord(String text) {
        return Texts.containsAny(text.toUpperCase(Locale.ROOT), GRAVE_STARTS);
    }

    private static boolean hasSentence(String template, int from) {
        return SENTENCE.matcher(template)
                .region(from, Math.min(from + 2 * LONGEST, template.length()))
                .find();
    }
}
