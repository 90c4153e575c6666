package io.jobsift.analysis.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** English for the words of other scripts, so that the lexicon reads them too. They are in {@code glossary.txt}. */
final class Glossary {
    /** By their first character, the longest first. */
    private static final Map<Character, List<Entry>> ENTRIES = DataFile.entries(Glossary.class, "glossary.txt").stream()
            .flatMap(Glossary::parse)
            .sorted(Comparator.comparingInt(entry -> -entry.foreign().length()))
            .collect(Collectors.groupingBy(entry -> entry.foreign().charAt(0)));

    record Entry(String foreign, List<String> english) {}

    private Glossary() {}

    private static Stream<Entry> parse(String line) {
        String[] sides = line.split(" = ", 2);
        List<String> english = List.of(sides[0].split(" "));
        return Stream.of(sides[1].toLowerCase(Locale.ROOT).split("\\|")).map(foreign -> new Entry(foreign, english));
    }

    /** The longest entry that begins at a place in a text. */
    static Optional<Entry> at(String text, int place) {
        return ENTRIES.getOrDefault(Character.toLowerCase(text.charAt(place)), List.of()).stream()
                .filter(entry -> text.regionMatches(
                        true, place, entry.foreign(), 0, entry.foreign().length()))
                .findFirst();
    }
}
