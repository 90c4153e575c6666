package io.jobsift.search.language;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Goes on from the last word of a query that is being typed. */
public final class Completion {
    public static final int MOST = 10;

    private static final int LONGEST_WORD = 200;

    private Completion() {}

    /** {@code indexed} gives the values of a field that begin with a prefix. */
    public static List<String> of(String typed, BiFunction<Field, String, List<String>> indexed) {
        int start = Math.max(typed.lastIndexOf(' '), typed.lastIndexOf('(')) + 1;
        start += typed.startsWith("-", start) || typed.startsWith("!", start) ? 1 : 0;
        String before = typed.substring(0, start);
        String word = typed.substring(start);
        if (typed.length() > QueryParser.LONGEST || word.length() > LONGEST_WORD) {
            return List.of();
        }
        int colon = word.indexOf(':');
        Stream<String> endings = colon < 0
                ? Field.labels().stream()
                        .filter(name -> name.startsWith(word))
                        .map(name -> name + (name.equals("time") ? ">" : ":"))
                : Field.named(word.substring(0, colon)).stream()
                        .flatMap(
                                field -> values(field, word.substring(colon + 1).replaceFirst("^\"", ""), indexed)
                                        .map(value -> Field.term(field.label(), value)));
        return endings.limit(MOST).map(ending -> before + ending).toList();
    }

    private static Stream<String> values(Field field, String prefix, BiFunction<Field, String, List<String>> indexed) {
        return field.type() == Field.Type.NAME
                ? indexed.apply(field, prefix).stream()
                : field.choices().stream().filter(choice -> choice.startsWith(prefix));
    }
}
