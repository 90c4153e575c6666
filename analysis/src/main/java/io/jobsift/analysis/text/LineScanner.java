package io.jobsift.analysis.text;

/**
 * The one pass over a line's bytes, eight at a time: it finds the next control character, and hashes the text before
 * that with every digit taken for 0. It makes no calls that the quick compiler would leave in.
 */
public final class LineScanner {
    /** In place of a hash. */
    public static final long UNKNOWN = 0;

    /** The hash of the last text. It is {@link #UNKNOWN} for one that ends in the array's last few bytes. */
    long layout;

    /** The index of the first byte below a blank, or {@code to}. */
    public int toControl(byte[] bytes, int from, int to) {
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
                layout = Hashes.mix(Hashes.mix(hash, zeroed & (first - 1)), 0);
                return at + Ascii.indexOf(first);
            }
            hash = (hash ^ zeroed) * Hashes.MULTIPLIER;
            hash ^= hash >>> Integer.SIZE;
        }
        layout = UNKNOWN;
        while (at < to && (bytes[at] < 0 || bytes[at] >= ' ')) {
            at++;
        }
        return at;
    }

    /** The layout of a clean line, which may have tabs. It is known only if a control character follows it. */
    public long layoutOf(byte[] bytes, int from, int to) {
        long hash = 0;
        int at = from;
        while (at <= to) {
            at = toControl(bytes, at, Math.min(bytes.length, to + Long.BYTES)) + 1;
            if (layout == UNKNOWN || at > to + 1) {
                return UNKNOWN;
            }
            hash = Hashes.mix(hash, layout);
        }
        return hash;
    }
}
