package io.jobsift.analysis.detect;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** English for the words of other languages, so that the lexicon reads them too. They are in {@code glossary.txt}. */
final class Glossary {
    private static final Glossary BUILT_IN = new Glossary();

    private final Map<String, List<String>> english = new HashMap<>();
    private final int longest;

    private Glossary() {
        int most = 0;
        for (String entry : DataFile.entries(Glossary.class, "glossary.txt")) {
            int equals = entry.indexOf(" = ");
            List<String> words = List.of(entry.substring(0, equals).split(" "));
            for (String foreign : entry.substring(equals + " = ".length()).split("\\|", -1)) {
                english.put(foreign, words);
                most = Math.max(most, foreign.length());
            }
        }
        longest = most;
    }

    /** The English for a word in lower case, or the word itself. */
    static List<String> translate(String word) {
        return BUILT_IN.english.getOrDefault(word, List.of(word));
    }

    /** The longest entry that begins at a place in a text. */
    static Optional<String> at(String text, int place) {
        for (int end = Math.min(text.length(), place + BUILT_IN.longest); end > place; end--) {
            String part = text.substring(place, end).toLowerCase(Locale.ROOT);
            if (BUILT_IN.english.containsKey(part)) {
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }
}
