package io.jobsift.analysis.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Turns UTF-16 that is cut anywhere into UTF-8. */
@StoredFields
final class Utf16Decoder {
    private boolean bigEndian;
    private int heldByte = -1;
    private int heldSurrogate;

    /** The decoder for a source that begins with these four bytes, or null if it is not UTF-16. */
    static @Nullable Utf16Decoder detect(byte[] head) {
        boolean little = (head[0] == (byte) 0xff && head[1] == (byte) 0xfe)
                || (head[0] > 0 && head[1] == 0 && head[2] > 0 && head[3] == 0);
        boolean big = (head[0] == (byte) 0xfe && head[1] == (byte) 0xff)
                || (head[0] == 0 && head[1] > 0 && head[2] == 0 && head[3] > 0);
        if (!little && !big) {
            return null;
        }
        Utf16Decoder decoder = new Utf16Decoder();
        decoder.bigEndian = big;
        return decoder;
    }

    byte[] decode(byte[] bytes, int from, int to) {
        StringBuilder text = new StringBuilder((to - from) / 2 + 1);
        if (heldSurrogate != 0) {
            text.append((char) heldSurrogate);
            heldSurrogate = 0;
        }
        for (int i = from; i < to; i++) {
            int b = bytes[i] & 0xff;
            if (heldByte < 0) {
                heldByte = b;
                continue;
            }
            char unit = (char) (bigEndian ? heldByte << 8 | b : b << 8 | heldByte);
            heldByte = -1;
            if (unit != '\ufeff') {
                text.append(unit);
            }
        }
        if (!text.isEmpty() && Character.isHighSurrogate(text.charAt(text.length() - 1))) {
            heldSurrogate = text.charAt(text.length() - 1);
            text.setLength(text.length() - 1);
        }
        return text.toString().getBytes(UTF_8);
    }
}
