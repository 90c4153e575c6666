package io.jobsift.analysis;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds which of many literals a text contains, in one pass whose cost hardly grows with their number. */
final class LiteralIndex {
    private static final int BITS = 16;
    private static final int WIDTH = 4;
    private static final String COMMON_FIRST = " etaoinsrlcdupmhfg:.";

    /** Each literal is filed under its rarest run of characters, and is compared only where that run occurs. */
    private final @Nullable Entry[] buckets = new Entry[1 << BITS];

    private record Entry(
            String literal, int offset, int value, @Nullable Entry next) {}

    void add(String literal, int value) {
        int width = Math.min(WIDTH, literal.length());
        int best = 0;
        int bestGram = 0;
        int bestRarity = -1;
        for (int offset = 0; offset + width <= literal.length(); offset++) {
            int gram = 0;
            int rarity = 0;
            for (int i = offset; i < offset + width; i++) {
                gram = gram << 8 | literal.charAt(i);
                int rank = COMMON_FIRST.indexOf(literal.charAt(i));
                rarity += rank < 0 ? COMMON_FIRST.length() : rank;
            }
            if (rarity > bestRarity) {
                best = offset + width - 1;
                bestGram = gram;
                bestRarity = rarity;
            }
        }
        int bucket = bucket(bestGram);
        buckets[bucket] = new Entry(literal, best, value, buckets[bucket]);
    }

    /** Adds to {@code found} the value of each literal in the text. */
    void find(String text, BitSet found) {
        int gram = 0;
        for (int i = 0; i < text.length(); i++) {
            gram = gram << 8 | (text.charAt(i) & 0xff);
            compare(buckets[bucket(gram)], text, i, found);
            compare(buckets[bucket(gram & 0xffffff)], text, i, found);
        }
    }

    private static void compare(@Nullable Entry first, String text, int at, BitSet found) {
        for (Entry entry = first; entry != null; entry = entry.next()) {
            if (text.startsWith(entry.literal(), at - entry.offset())) {
                found.set(entry.value());
            }
        }
    }

    private static int bucket(int gram) {
        return (gram * 0x9e3779b1) >>> (Integer.SIZE - BITS);
    }
}
