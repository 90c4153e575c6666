package io.jobsift.analysis.text;

/** Quick hashes of numbers and of parts of a line. Templates are stored by them, so they never change. */
public final class Hashes {
    static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

    private Hashes() {}

    public static long mix(long hash, long word) {
        long mixed = (hash ^ word) * MULTIPLIER;
        return mixed ^ (mixed >>> 32);
    }

    public static long mix(long seed, Line line, int from, int to) {
        long hash = seed;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            hash = mix(hash, Ascii.word(line.bytes, at));
        }
        long rest = 0;
        if (at + Long.BYTES <= line.bytes.length) {
            rest = Ascii.word(line.bytes, at) & ((1L << (8 * (to - at))) - 1);
        } else {
            for (int i = to - 1; i >= at; i--) {
                rest = rest << 8 | (line.bytes[i] & 0xff);
            }
        }
        hash = (hash ^ rest ^ Long.MIN_VALUE) * MULTIPLIER + 1;
        return hash ^ (hash >>> 32);
    }
}
