package io.jobsift.analysis.text;

import java.util.List;

/** A text that is searched for many words, most of which it lacks. Its pairs of characters tell that without a search. */
public final class SearchedText {
    private static final int PAIRS = 1024;

    private final String text;
    private final long[] pairs = new long[PAIRS / Long.SIZE];

    public SearchedText(String text) {
        this.text = text;
        int before = 0;
        for (int i = 0; i < text.length(); i++) {
            int next = text.charAt(i);
            int pair = pair(before, next);
            pairs[pair / Long.SIZE] |= 1L << pair;
            before = next;
        }
    }

    public String text() {
        return text;
    }

    public boolean has(String word) {
        int last = word.length() - 1;
        return (last < 1 || (hasPair(word, 1) && hasPair(word, last))) && text.contains(word);
    }

    public boolean hasAny(List<String> words) {
        for (int i = 0, size = words.size(); i < size; i++) {
            if (has(words.get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasPair(String word, int second) {
        int pair = pair(word.charAt(second - 1), word.charAt(second));
        return (pairs[pair / Long.SIZE] & (1L << pair)) != 0;
    }

    private static int pair(int first, int second) {
        return (first * 37 + second) & (PAIRS - 1);
    }
}
