package io.jobsift.analysis.rules;

import java.util.BitSet;
import java.util.List;

/** Finds which of many literals a text contains, in one pass whose cost hardly grows with their number. */
final class LiteralIndex {
    private static final int BITS = 16;
    private static final int WIDTH = 4;
    private static final String COMMON_FIRST = " etaoinsrlcdupmhfg:.";

    // An entry is a row of numbers in one array, which the rule archive loads at a stroke.
    private static final int BUCKET = 0;
    private static final int START = 1;
    private static final int LENGTH = 2;
    private static final int ANCHOR = 3;
    private static final int VALUE = 4;
    private static final int ROW = 5;

    private final String literals;
    private final int[] entries;

    /** Each literal is filed under its rarest run of characters, and is compared only where that run occurs. */
    private final int[] firstInBucket = new int[1 << BITS];

    /** Like the buckets, it counts entries from 1. */
    private final int[] nextInBucket;

    record Literal(String text, int value) {}

    /** From the {@link #literals} and {@link #entries} of another. */
    LiteralIndex(String literals, int[] entries) {
        this.literals = literals;
        this.entries = entries;
        nextInBucket = new int[entries.length / ROW + 1];
        for (int entry = 1; entry < nextInBucket.length; entry++) {
            int bucket = entries[(entry - 1) * ROW + BUCKET];
            nextInBucket[entry] = firstInBucket[bucket];
            firstInBucket[bucket] = entry;
        }
    }

    static LiteralIndex of(List<Literal> literals) {
        StringBuilder joined = new StringBuilder();
        int[] entries = new int[literals.size() * ROW];
        int row = 0;
        for (Literal literal : literals) {
            String text = literal.text();
            int width = Math.min(WIDTH, text.length());
            int rarest = rarestRun(text, width);
            entries[row + BUCKET] = bucket(
                    text.substring(rarest, rarest + width).chars().reduce(0, (gram, c) -> gram << 8 | (c & 0xff)));
            entries[row + START] = joined.length();
            entries[row + LENGTH] = text.length();
            entries[row + ANCHOR] = rarest + width - 1;
            entries[row + VALUE] = literal.value();
            joined.append(text);
            row += ROW;
        }
        return new LiteralIndex(joined.toString(), entries);
    }

    String literals() {
        return literals;
    }

    int[] entries() {
        return entries;
    }

    /** Adds to {@code found} the value of each literal in the text. */
    void find(String text, BitSet found) {
        int gram = 0;
        for (int i = 0; i < text.length(); i++) {
            gram = gram << 8 | (text.charAt(i) & 0xff);
            int longer = firstInBucket[bucket(gram)];
            int shorter = firstInBucket[bucket(gram & 0xffffff)];
            if ((longer | shorter) != 0) {
                compare(longer, text, i, found);
                compare(shorter, text, i, found);
            }
        }
    }

    private void compare(int first, String text, int at, BitSet found) {
        for (int entry = first; entry != 0; entry = nextInBucket[entry]) {
            int row = (entry - 1) * ROW;
            if (text.regionMatches(at - entries[row + ANCHOR], literals, entries[row + START], entries[row + LENGTH])) {
                found.set(entries[row + VALUE]);
            }
        }
    }

    private static int rarestRun(String literal, int width) {
        int best = 0;
        int bestRarity = -1;
        for (int start = 0; start + width <= literal.length(); start++) {
            int rarity = 0;
            for (int i = start; i < start + width; i++) {
                int rank = COMMON_FIRST.indexOf(literal.charAt(i));
                rarity += rank < 0 ? COMMON_FIRST.length() : rank;
            }
            if (rarity > bestRarity) {
                best = start;
                bestRarity = rarity;
            }
        }
        return best;
    }

    private static int bucket(int gram) {
        return (gram * 0x9e3779b1) >>> (Integer.SIZE - BITS);
    }
}
