package io.jobsift.bench.learn;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the quoted text of a statement into the lines that it prints. */
final class Literals {
    private static final int LONGEST_LINE = 200;

    /** Stands for whatever is filled in. jobsift reads it as a name. */
    private static final String VALUE = "a_b";

    private static final Pattern LITERAL = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'");
    private static final Pattern FORTRAN_FORMAT = Pattern.compile("(?i)[\"']\\([^\"']*\\)[\"']");
    private static final Pattern CODE = Pattern.compile("\\w");
    private static final Pattern FURTHER_VALUE = Pattern.compile(" ?(?:<<|[+,]) ?(?!(?:std::)?endl|file=)\\w");
    private static final Pattern FIELD = Pattern.compile("%[-+#0-9.*]*+[lhzL]*+[a-zA-Z]|\\$?\\{[^}]*+}|\\$(?:\\w++|!)");
    private static final Pattern LINE_END = Pattern.compile("\\\\n");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{3}");

    private Literals() {}

    static boolean areIn(String statement) {
        return statement.indexOf('"') >= 0 || statement.indexOf('\'') >= 0;
    }

    static String without(String statement) {
        return LITERAL.matcher(statement).replaceAll("");
    }

    static List<String> lines(String statement) {
        String text = FIELD.matcher(joined(FORTRAN_FORMAT.matcher(statement).replaceFirst("")))
                .replaceAll(VALUE)
                .replaceAll("\\\\[tr]", " ")
                .replaceAll("\\\\([\"'])", "$1");
        return LINE_END.splitAsStream(text)
                .map(line -> line.strip().replaceAll("\\s++", " "))
                .filter(line ->
                        line.length() <= LONGEST_LINE && WORD.matcher(line).find())
                .toList();
    }

    private static String joined(String statement) {
        StringBuilder text = new StringBuilder();
        Matcher literal = LITERAL.matcher(statement);
        int from = 0;
        while (literal.find()) {
            if (from > 0
                    && CODE.matcher(statement).region(from, literal.start()).find()) {
                text.append(' ').append(VALUE).append(' ');
            }
            text.append(statement, literal.start() + 1, literal.end() - 1);
            from = literal.end();
        }
        if (!FIELD.matcher(text).find()
                && FURTHER_VALUE.matcher(statement.substring(from)).lookingAt()) {
            text.append(' ').append(VALUE);
        }
        return text.toString();
    }
}
