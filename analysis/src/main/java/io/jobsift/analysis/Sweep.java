package io.jobsift.analysis;

/**
 * The one pass over a line's bytes, eight at a time: it finds the next control character, and hashes the text before
 * that with every digit taken for 0. It makes no calls that the quick compiler would leave in.
 */
final class Sweep {
    /** The hash of the last text. It is {@link Layouts#UNKNOWN} for one that ends in the array's last few bytes. */
    long layout;

    /** The index of the first byte below a blank, or {@code to}. */
    int toControl(byte[] bytes, int from, int to) {
        long hash = 1;
        int at = from;
        for (int last = to - Long.BYTES; at <= last; at += Long.BYTES) {
            long word = Ascii.word(bytes, at);
            long controls = (word - Ascii.ONES * ' ') & ~word & Ascii.HIGHS;
            long offset = word ^ (Ascii.ONES * '0');
            long digits = ~(((offset & ~Ascii.HIGHS) + Ascii.ONES * (0x80 - 10)) | offset) & Ascii.HIGHS;
            long zeroed = word & ~((digits >>> 3) - (digits >>> 7));
            if (controls != 0) {
                long first = (controls & -controls) >>> 7;
                layout = Masker.mix(Masker.mix(hash, zeroed & (first - 1)), 0);
                return at + Ascii.indexOf(first);
            }
            hash = (hash ^ zeroed) * Masker.MULTIPLIER;
            hash ^= hash >>> Integer.SIZE;
        }
        layout = Layouts.UNKNOWN;
        while (at < to && (bytes[at] < 0 || bytes[at] >= ' ')) {
            at++;
        }
        return at;
    }

    /** The layout of a clean line, which may have tabs. It is known only if a control character follows it. */
    long layoutOf(byte[] bytes, int from, int to) {
        long hash = 0;
        int at = from;
        while (at <= to) {
            at = toControl(bytes, at, Math.min(bytes.length, to + Long.BYTES)) + 1;
            if (layout == Layouts.UNKNOWN || at > to + 1) {
                return Layouts.UNKNOWN;
            }
            hash = Masker.mix(hash, layout);
        }
        return hash;
    }
}
