package io.jobsift.analysis.evidence;

import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.LineScanner;
import org.jspecify.annotations.Nullable;

/**
 * Spares most lines the parsing of their prefixes and the masking of their message. Both depend only on where a line
 * has digits, not on which, so a line that differs from a recent one in its digits alone has the same fields in the
 * same places. It is a cache, and changes no result.
 */
public final class LayoutCache {

    /** A short source is not worth a table, and only a long one is worth a large table. */
    private static final int LINES_BEFORE_USE = 64;

    private static final int FEWEST_SLOTS = 512;
    private static final int MOST_SLOTS = 32 * 1024;
    private static final int VARIANT_SLOTS = 1024;

    private final TemplateCache templates;
    private @Nullable Layout[] layouts = new Layout[0];
    private @Nullable Variant[] variants = new Variant[0];

    /** Of the last line that missed each slot. A layout is kept only when it comes again: lines with hex ids never do. */
    private int[] missed = new int[0];

    private long misses;
    private int generation;

    private record Layout(long hash, long textPlaces, long labelPlaces, Template template) {}

    /** For templates that keep a number, which the layout therefore does not decide. */
    private record Variant(long hash, Template template) {}

    public LayoutCache(TemplateCache templates) {
        this.templates = templates;
    }

    /** Sets the line to these bytes, and returns its template. */
    public Template read(Line line, byte[] bytes, int from, int to, long hash) {
        if (to - from > Line.LONGEST_PACKED || hash == LineScanner.UNKNOWN || layouts.length == 0) {
            return parse(line, bytes, from, to);
        }
        Layout known = layouts[(int) hash & (layouts.length - 1)];
        if (known != null && known.hash() == hash) {
            line.set(bytes, from, known.textPlaces(), known.labelPlaces());
            return known.template().profile.keepsDigits ? byVariant(line) : known.template();
        }
        Template template = parse(line, bytes, from, to);
        int slot = (int) hash & (layouts.length - 1);
        int mark = (int) (hash >>> Integer.SIZE);
        if (missed[slot] == mark) {
            layouts[slot] = new Layout(hash, line.textPlaces(), line.labelPlaces(), template);
        }
        missed[slot] = mark;
        return template;
    }

    private Template parse(Line line, byte[] bytes, int from, int to) {
        line.set(bytes, from, to);
        Template template = templates.of(line);
        if (layouts.length < MOST_SLOTS && ++misses > Math.max(LINES_BEFORE_USE, layouts.length)) {
            empty(Math.max(FEWEST_SLOTS, 8 * layouts.length));
        } else if (generation != templates.generation() && layouts.length > 0) {
            // Templates that their own cache has dropped must not stay in memory for this one's sake.
            empty(layouts.length);
        }
        return template;
    }

    private void empty(int slots) {
        layouts = new Layout[slots];
        missed = new int[slots];
        variants = new Variant[VARIANT_SLOTS];
        generation = templates.generation();
    }

    private Template byVariant(Line line) {
        long hash = line.variant();
        int slot = (int) (hash >>> 1) & (VARIANT_SLOTS - 1);
        Variant known = variants[slot];
        if (known == null || known.hash() != hash) {
            known = new Variant(hash, templates.of(line));
            variants[slot] = known;
        }
        return known.template();
    }
}
