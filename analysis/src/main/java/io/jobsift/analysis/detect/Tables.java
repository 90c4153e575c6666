package io.jobsift.analysis.detect;

import java.util.regex.Pattern;

/** Lines whose words only name a column or a value, and so report nothing. */
final class Tables {
    private static final String CELL = "[A-Za-z(][^\\s|:!#]{0,30}+(?: [^\\s|:!#]{1,30}+){0,3}+";
    private static final Pattern HEAD = Pattern.compile(
            "[| ]*+(?!(?i:error|fatal|fail))" + CELL + "(?:(?: {2,}+| ?\\t| ?\\|)[\\s|]*+" + CELL + "){2,40}+[| ]*+");
    private static final Pattern ENTRY =
            Pattern.compile("[A-Za-z][^:=!]{0,80}\\s\\s[:=] *+(?:#|(?i:no|none|false|n/a))");
    private static final Pattern ROW = Pattern.compile(
            "(?!(?i:error|fatal|fail))[\\w#-]++(?:(?: {2}|\\t)\\s*+[A-Za-z][\\w#-]*+){0,4}+(?:\\s++#(?:\\.#)?+){2,40}+");
    /** Fortran pads the names in a sentence, which then looks like a row of cells. */
    private static final Pattern SENTENCE = Pattern.compile(
            "(?i)\\b(?:not|cannot|unable|no|to|in|on|for|while|is|was|invalid|illegal|unknown|stop|file|reading|writing|opening)\\b|n't");

    private static final Pattern NONE_COUNTED = Pattern.compile("(?: {2}|\\t)0$");

    private Tables() {}

    /** Whether a message is a row with a count of 0. A table names what may go wrong, whether or not it did. */
    static boolean countsNone(String message) {
        return NONE_COUNTED.matcher(message).find();
    }

    /** Whether a template is a table's head, a row of names and numbers, or a padded label with a count or a "no". */
    static boolean onlyNames(String template) {
        return ((HEAD.matcher(template).matches() && !SENTENCE.matcher(template).find())
                        || ROW.matcher(template).matches()
                        || ENTRY.matcher(template).matches())
                && !Levels.isGraveIn(template);
    }
}
