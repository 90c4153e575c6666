package io.jobsift.analysis.detect;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Plain English for contractions and the words of other languages, so that the lexicon reads them. See {@code glossary.txt}. */
final class Glossary {
    private static final Glossary BUILT_IN = new Glossary();

    private final Map<String, List<String>> english = new HashMap<>();

    /** By a character, the length of the longest entry that begins with it. */
    private final Map<Character, Integer> longest = new HashMap<>();

    private Glossary() {
        for (String entry : DataFile.entries(Glossary.class, "glossary.txt")) {
            int equals = entry.indexOf(" = ");
            List<String> words = List.of(entry.substring(0, equals).split(" "));
            for (String foreign : entry.substring(equals + " = ".length()).split("\\|", -1)) {
                english.put(foreign, words);
                longest.merge(foreign.charAt(0), foreign.length(), Math::max);
            }
        }
    }

    /** Adds the English for a word in lower case, or the word itself. */
    static void translate(String word, List<String> into) {
        List<String> known = BUILT_IN.english.get(word);
        if (known == null) {
            into.add(word);
        } else {
            into.addAll(known);
        }
    }

    /** The longest entry that begins at a place in a text. */
    static Optional<String> at(String text, int place) {
        int most = BUILT_IN.longest.getOrDefault(Character.toLowerCase(text.charAt(place)), 0);
        for (int end = Math.min(text.length(), place + most); end > place; end--) {
            String part = text.substring(place, end).toLowerCase(Locale.ROOT);
            if (BUILT_IN.english.containsKey(part)) {
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }
}
