package io.jobsift.protocol.redact;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/**
 * Redacts one source. The output does not depend on how the input is cut: a byte leaves once no later byte can turn
 * it into part of a secret, which for a complete line is at once.
 */
public final class RedactingStream {
    /** A longer line is searched in overlapping windows, placed from the line's start. */
    private static final int WINDOW = 64 * 1024;

    private static final int STEP = WINDOW - 8 * 1024;
    private static final int MOST_KEY_LINES = 256;
    private static final int SHORTEST_KEY_LINE = 20;
    private static final String KEY_MARK = "PRIVATE KEY-----";
    private static final byte[] NOTHING = {};
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final Redactor redactor;
    private byte[] raw = NOTHING;
    private byte[] masked = NOTHING;
    private int released;
    private long dropped;
    private long restart;
    private int keyLinesLeft;

    /** Whether the line whose end was last sought has bytes that {@link VisibleText} leaves out. */
    private boolean hiding;

    public RedactingStream(Redactor redactor) {
        this.redactor = redactor;
    }

    /** Takes more input, and returns the output that it settles. */
    public byte[] accept(byte[] bytes, int offset, int length) {
        raw = append(raw, bytes, offset, length);
        masked = append(masked, bytes, offset, length);
        int start = 0;
        while (true) {
            int end = lineEnd(start);
            if (end - start == WINDOW) {
                scan(start, end, true, redactor::mask);
                start += STEP;
            } else if (end < raw.length) {
                scan(start, end, true, this::maskComplete);
                start = end + 1;
                if (keyLinesLeft == 0) {
                    restart = dropped + start;
                }
            } else {
                int settled = keyLinesLeft > 0 ? start : scan(start, end, false, redactor::mask);
                return release(Math.min(settled, start + STEP), start);
            }
        }
    }

    /** Returns what was held back, as the end of the last line. */
    public byte[] finish() {
        scan(0, raw.length, true, this::maskComplete);
        return release(raw.length, 0);
    }

    /** How many bytes of the input a new stream may leave out and still give the same further output. */
    public long restart() {
        return restart;
    }

    private int lineEnd(int start) {
        byte[] bytes = raw;
        int limit = Math.min(bytes.length, start + WINDOW);
        int index = start;
        while (index + Long.BYTES <= limit && !hasControl((long) WORDS.get(bytes, index))) {
            index += Long.BYTES;
        }
        hiding = false;
        while (index < limit && bytes[index] != '\n' && bytes[index] != '\r') {
            hiding |= VisibleText.hides(bytes[index++]);
        }
        return index;
    }

    /** Whether one of the eight bytes is an escape or lower. */
    private static boolean hasControl(long word) {
        return ((word - 0x1c1c1c1c1c1c1c1cL) & ~word & 0x8080808080808080L) != 0;
    }

    private int scan(int start, int end, boolean complete, ToIntFunction<MaskedLine> scan) {
        MaskedLine line = new MaskedLine(raw, masked, start, end, complete);
        return hiding ? new VisibleText(line).scan(scan) : scan.applyAsInt(line);
    }

    /** Also masks the body of a private key. */
    private int maskComplete(MaskedLine line) {
        int start = line.start();
        int end = line.end();
        redactor.mask(line);
        if (line.has(end - KEY_MARK.length(), KEY_MARK)) {
            keyLinesLeft = line.text(start, end).contains("-----END") ? 0 : MOST_KEY_LINES;
        } else if (keyLinesLeft > 0) {
            keyLinesLeft--;
            int word = line.skipBack(end, ByteSet.BASE64);
            if (end - word >= SHORTEST_KEY_LINE || (word == start && line.at(end - 1) == '=')) {
                line.mask(word, end);
            }
        }
        return end;
    }

    private byte[] release(int settled, int keepFrom) {
        int to = Math.max(released, settled);
        byte[] output = Arrays.copyOfRange(masked, released, to);
        raw = Arrays.copyOfRange(raw, keepFrom, raw.length);
        masked = Arrays.copyOfRange(masked, keepFrom, masked.length);
        released = to - keepFrom;
        dropped += keepFrom;
        return output;
    }

    private static byte[] append(byte[] head, byte[] bytes, int offset, int length) {
        byte[] joined = Arrays.copyOf(head, head.length + length);
        System.arraycopy(bytes, offset, joined, head.length, length);
        return joined;
    }
}
