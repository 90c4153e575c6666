package io.jobsift.analysis.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Classes of bytes, and tests on eight bytes at once. */
public final class Ascii {
    public static final long ONES = 0x0101010101010101L;
    static final long HIGHS = 0x8080808080808080L;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Ascii() {}

    public static boolean digit(int b) {
        return b >= '0' && b <= '9';
    }

    public static boolean letter(int b) {
        return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
    }

    public static boolean hex(int b) {
        return digit(b) || ((b | 0x20) >= 'a' && (b | 0x20) <= 'f');
    }

    public static boolean alphanumeric(int b) {
        return digit(b) || letter(b);
    }

    /** The index of the first of the word's little-endian bytes that is below {@code limit}, or 8. */
    public static int firstBelow(long word, int limit) {
        long below = (word - ONES * limit) & ~word & HIGHS;
        return below == 0 ? Long.BYTES : indexOf((below & -below) >>> 7);
    }

    /** The index of the one byte that is 1. The quick compiler has no instruction for counting zeros. */
    static int indexOf(long mark) {
        return (int) ((mark * 0x0001020304050607L) >>> 56);
    }

    /** The eight bytes from an index on, the first of them lowest. */
    public static long word(byte[] bytes, int at) {
        return (long) WORDS.get(bytes, at);
    }
}
