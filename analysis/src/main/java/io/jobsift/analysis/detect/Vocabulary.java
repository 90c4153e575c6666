package io.jobsift.analysis.detect;

import java.util.HashMap;
import java.util.Map;

/** Numbers the lexicon's words, so that a line's words are looked up once and not by every phrase. */
final class Vocabulary {
    /** Any word that no phrase names. */
    static final int OTHER = 0;

    /** They take the numbers right after {@link #OTHER}. */
    private static final int MARKS = Words.MARKS.size();

    /** And these the numbers after those. */
    private static final int CLASSES = Words.CLASSES.size();

    private final Map<String, Integer> numbers = new HashMap<>(4096);

    Vocabulary() {
        for (String mark : Words.MARKS) {
            add(mark);
        }
        for (String name : Words.CLASSES) {
            add(name);
        }
    }

    static boolean isMark(int word) {
        return word > OTHER && word <= MARKS;
    }

    static boolean isClass(int word) {
        return word > MARKS && word <= MARKS + CLASSES;
    }

    int size() {
        return numbers.size();
    }

    int add(String word) {
        Integer next = numbers.size() + 1;
        Integer known = numbers.putIfAbsent(word, next);
        return known == null ? next : known;
    }

    int[] numbersOf(Words line) {
        int[] all = new int[line.words.size()];
        for (int at = 0; at < all.length; at++) {
            all[at] = numbers.getOrDefault(line.words.get(at), OTHER);
        }
        return all;
    }
}
