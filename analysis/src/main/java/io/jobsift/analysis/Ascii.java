package io.jobsift.analysis;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Classes of bytes, and tests on eight bytes at once. */
final class Ascii {
    static final long ONES = 0x0101010101010101L;
    private static final long HIGHS = 0x8080808080808080L;

    private Ascii() {}

    static boolean digit(int b) {
        return b >= '0' && b <= '9';
    }

    static boolean letter(int b) {
        return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
    }

    static boolean hex(int b) {
        return digit(b) || ((b | 0x20) >= 'a' && (b | 0x20) <= 'f');
    }

    static boolean alphanumeric(int b) {
        return digit(b) || letter(b);
    }

    /** The index of the first of the word's little-endian bytes that is below {@code limit}, or 8. */
    static int firstBelow(long word, int limit) {
        return Long.numberOfTrailingZeros((word - ONES * limit) & ~word & HIGHS) >>> 3;
    }

    static ByteBuffer words(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
