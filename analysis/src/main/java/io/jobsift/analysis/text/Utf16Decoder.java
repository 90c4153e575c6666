package io.jobsift.analysis.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/** Turns UTF-16 that is cut anywhere into UTF-8. */
@StoredFields
final class Utf16Decoder {
    private static final int NONE = -1;

    private boolean bigEndian;
    private int heldByte = NONE;
    private int heldSurrogate;

    /** The decoder for a source that begins with these bytes, or null if they are no byte order mark of UTF-16. */
    static @Nullable Utf16Decoder byMark(byte[] head) {
        int mark = ByteBuffer.wrap(head).getChar();
        if (mark != 0xfeff && mark != 0xfffe) {
            return null;
        }
        Utf16Decoder decoder = new Utf16Decoder();
        decoder.bigEndian = mark == 0xfeff;
        return decoder;
    }

    byte[] decode(byte[] bytes, int from, int to) {
        ByteBuffer in =
                ByteBuffer.allocate(to - from + 3).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (heldSurrogate != 0) {
            in.putChar((char) heldSurrogate);
        }
        if (heldByte != NONE) {
            in.put((byte) heldByte);
        }
        in.put(bytes, from, to - from).flip();
        CharBuffer text = CharBuffer.allocate(in.remaining());
        (bigEndian ? UTF_16BE : UTF_16LE)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .decode(in, text, false);
        heldSurrogate = in.remaining() >= Character.BYTES ? in.getChar() : 0;
        heldByte = in.hasRemaining() ? Byte.toUnsignedInt(in.get()) : NONE;
        return text.flip().toString().getBytes(UTF_8);
    }
}
