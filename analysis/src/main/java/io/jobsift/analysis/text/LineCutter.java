package io.jobsift.analysis.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a source's bytes into clean parts of lines, the same wherever the reads were cut. A part ends at a line feed,
 * at a carriage return, or after {@link #LONGEST_PART} bytes, so memory is bounded and no byte is skipped.
 */
@StoredFields
public final class LineCutter {
    public static final int LONGEST_PART = 16 * 1024;

    /** The parts of a long line share this much, so that a message on the cut is whole in one of them. */
    private static final int OVERLAP = 256;

    private static final int LONGEST_MARK = 3;
    private static final byte[] EMPTY = new byte[0];

    public enum End {
        LINE,
        RETURN,
        LIMIT
    }

    public interface Parts {
        /** The bytes are valid during the call only. {@code layout} is their hash from {@link LineScanner}. */
        void accept(byte[] bytes, int from, int to, long layout, End end);
    }

    private byte[] carry = EMPTY;
    private boolean encodingKnown;
    private @Nullable Utf16Decoder utf16;
    private transient byte[] clean = EMPTY;
    private final transient LineScanner sweep = new LineScanner();

    public void read(byte[] bytes, int from, int to, Parts parts) {
        if (encodingKnown) {
            decode(bytes, from, to, parts);
            return;
        }
        byte[] head = join(bytes, from, to);
        if (head.length < LONGEST_MARK) {
            carry = head;
            return;
        }
        carry = EMPTY;
        encodingKnown = true;
        utf16 = Utf16Decoder.byMark(head);
        boolean mark = head[0] == (byte) 0xef && head[1] == (byte) 0xbb && head[2] == (byte) 0xbf;
        decode(head, mark ? LONGEST_MARK : utf16 == null ? 0 : 2, head.length, parts);
    }

    public boolean holdsBytes() {
        return carry.length > 0;
    }

    /** Gives up what is held, as a part that does not end its line. */
    public void flush(Parts parts) {
        byte[] held = carry;
        carry = EMPTY;
        if (!encodingKnown) {
            encodingKnown = true;
            boolean onlyMark = held.length > 1 && (held[0] & 0xee) == 0xee;
            cut(held, 0, onlyMark ? 0 : held.length, parts);
            flush(parts);
        } else if (!Arrays.equals(held, new byte[held.length])) {
            // NULs alone, such as the last half of a line feed in UTF-16 without a mark, are no line.
            emit(held, 0, held.length, true, End.RETURN, parts);
        }
    }

    private void decode(byte[] bytes, int from, int to, Parts parts) {
        if (utf16 == null) {
            cut(bytes, from, to, parts);
        } else {
            byte[] decoded = utf16.decode(bytes, from, to);
            cut(decoded, 0, decoded.length, parts);
        }
    }

    private void cut(byte[] bytes, int from, int to, Parts parts) {
        int start = from;
        while (start < to) {
            int room = LONGEST_PART - carry.length;
            int limit = to - start > room ? start + room : to;
            int stop = sweep.toControl(bytes, start, limit);
            if (stop < limit && bytes[stop] == '\n' && carry.length == 0 && bytes[start] != '{') {
                parts.accept(bytes, start, stop, sweep.layout, End.LINE);
                start = stop + 1;
                continue;
            }
            boolean dirty = false;
            while (stop < limit && bytes[stop] != '\n' && bytes[stop] != '\r') {
                dirty |= bytes[stop] != '\t';
                stop = sweep.toControl(bytes, stop + 1, limit);
            }
            if (stop < limit) {
                boolean both = bytes[stop] == '\r' && stop + 1 < to && bytes[stop + 1] == '\n';
                End end = both || bytes[stop] == '\n' ? End.LINE : End.RETURN;
                if (carry.length == 0) {
                    emit(bytes, start, stop, dirty, end, parts);
                } else {
                    byte[] whole = join(bytes, start, stop);
                    carry = EMPTY;
                    emit(whole, 0, whole.length, true, end, parts);
                }
                start = stop + (both ? 2 : 1);
            } else {
                carry = join(bytes, start, limit);
                if (carry.length == LONGEST_PART) {
                    emit(carry, 0, LONGEST_PART, true, End.LIMIT, parts);
                    carry = Arrays.copyOfRange(carry, LONGEST_PART - OVERLAP, LONGEST_PART);
                }
                start = limit;
            }
        }
    }

    private void emit(byte[] bytes, int from, int to, boolean dirty, End end, Parts parts) {
        byte[] printed = DockerJson.unwrap(bytes, from, to);
        if (printed == null) {
            clean(bytes, from, to, dirty, end, parts);
            return;
        }
        int start = 0;
        for (int at = 0; at < printed.length; at++) {
            if (printed[at] == '\r' || printed[at] == '\n') {
                clean(printed, start, at, true, End.RETURN, parts);
                start = at + 1;
            }
        }
        clean(printed, start, printed.length, true, end, parts);
    }

    private void clean(byte[] bytes, int from, int to, boolean dirty, End end, Parts parts) {
        if (!dirty) {
            parts.accept(bytes, from, to, sweep.layoutOf(bytes, from, to), end);
            return;
        }
        if (clean.length < to - from + Long.BYTES) {
            clean = new byte[Math.max(to - from, Math.min(LONGEST_PART, 2 * (to - from))) + Long.BYTES];
        }
        int length = TerminalCodes.clean(bytes, from, to, clean);
        clean[length] = '\n';
        parts.accept(clean, 0, length, sweep.layoutOf(clean, 0, length), end);
    }

    private byte[] join(byte[] bytes, int from, int to) {
        byte[] joined = Arrays.copyOf(carry, carry.length + to - from);
        System.arraycopy(bytes, from, joined, carry.length, to - from);
        return joined;
    }
}
