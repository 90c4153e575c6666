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

    /** A slot's numbers stand side by side, since a lookup costs what its reads of memory cost. */
    private static final int HASH = 0;

    private static final int TEXT_PLACES = 1;
    private static final int LABEL_PLACES = 2;

    /** The hash of the last line that missed. A layout is kept only when it comes again: lines with hex ids never do. */
    private static final int MISSED = 3;

    private static final int NUMBERS_PER_SLOT = 4;

    private final TemplateCache templates;
    private @Nullable Template[] layouts = new Template[0];
    private long[] numbers = new long[0];
    private @Nullable Variant[] variants = new Variant[0];
    private long misses;
    private int generation;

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
        int slot = (int) hash & (layouts.length - 1);
        int at = slot * NUMBERS_PER_SLOT;
        Template known = layouts[slot];
        if (known != null && numbers[at + HASH] == hash) {
            line.set(bytes, from, numbers[at + TEXT_PLACES], numbers[at + LABEL_PLACES]);
            return known.profile.keepsDigits ? byVariant(line) : known;
        }
        Template template = parse(line, bytes, from, to);
        offer(hash, line, template);
        return template;
    }

    private void offer(long hash, Line line, Template template) {
        int slot = (int) hash & (layouts.length - 1);
        int at = slot * NUMBERS_PER_SLOT;
        if (numbers[at + MISSED] == hash) {
            layouts[slot] = template;
            numbers[at + HASH] = hash;
            numbers[at + TEXT_PLACES] = line.textPlaces();
            numbers[at + LABEL_PLACES] = line.labelPlaces();
        }
        numbers[at + MISSED] = hash;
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
        layouts = new Template[slots];
        numbers = new long[slots * NUMBERS_PER_SLOT];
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
