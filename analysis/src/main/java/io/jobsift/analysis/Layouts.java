package io.jobsift.analysis;

import org.jspecify.annotations.Nullable;

/**
 * Spares most lines the parsing of their prefixes and the masking of their message. Both depend only on where a line
 * has digits, not on which, so a line that differs from a recent one in its digits alone has the same fields in the
 * same places. It is a cache, and changes no result.
 */
final class Layouts {
    private static final int SLOTS = 4096;
    private static final int LONGEST_LINE = 512;

    /** A short source is not worth the table. */
    private static final int LINES_BEFORE_USE = 64;

    private final Templates templates;
    private @Nullable Layout[] layouts = new Layout[0];
    private @Nullable Variant[] variants = new Variant[0];

    /** The last hash in each slot. A layout is kept only when it comes again, since lines with hex ids never do. */
    private long[] hashes = new long[0];

    private int lines;

    private record Layout(long hash, Line.Places places, Template template) {}

    /** For templates that keep a number, which the layout therefore does not decide. */
    private record Variant(long hash, Template template) {}

    Layouts(Templates templates) {
        this.templates = templates;
    }

    /** Sets the line to these bytes, and returns its template. */
    Template read(Line line, byte[] bytes, int from, int to) {
        if (to - from > LONGEST_LINE || to + Long.BYTES > bytes.length || !inUse()) {
            line.set(bytes, from, to);
            return templates.of(line);
        }
        long hash = hash(bytes, from, to);
        int slot = (int) hash & (SLOTS - 1);
        boolean again = hashes[slot] == hash;
        hashes[slot] = hash;
        Layout known = layouts[slot];
        if (known != null && known.hash() == hash) {
            line.set(bytes, from, known.places());
            return known.template().keepsDigits ? byVariant(line) : known.template();
        }
        line.set(bytes, from, to);
        Template template = templates.of(line);
        if (again) {
            layouts[slot] = new Layout(hash, line.places(), template);
        }
        return template;
    }

    private boolean inUse() {
        if (layouts.length == 0 && ++lines > LINES_BEFORE_USE) {
            layouts = new Layout[SLOTS];
            variants = new Variant[SLOTS];
            hashes = new long[SLOTS];
        }
        return layouts.length > 0;
    }

    private Template byVariant(Line line) {
        long hash = line.variant();
        int slot = (int) (hash >>> 1) & (SLOTS - 1);
        Variant known = variants[slot];
        if (known == null || known.hash() != hash) {
            known = new Variant(hash, templates.of(line));
            variants[slot] = known;
        }
        return known.template();
    }

    /** Reads up to seven bytes past the end, and ignores them. */
    private static long hash(byte[] bytes, int from, int to) {
        long hash = (long) to - from;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            hash = Masker.mix(hash, Ascii.zeroDigits(Ascii.word(bytes, at)));
        }
        long rest = Ascii.word(bytes, at) & ((1L << (Byte.SIZE * (to - at))) - 1);
        return Masker.mix(Masker.mix(hash, Ascii.zeroDigits(rest)), 0);
    }
}
