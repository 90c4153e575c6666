package io.jobsift.protocol.redact;

import java.util.function.ToIntFunction;

/**
 * A line without its colour codes and without the zero bytes of UTF-16, in which secrets are sought. Whether a byte is
 * left out depends only on those before it, so the start of a line looks the same however the line goes on.
 */
final class VisibleText {
    private static final byte ESCAPE = 0x1b;
    private static final byte LAST_OF_BYTE_ORDER_MARK = (byte) 0xfe;

    private enum Place {
        TEXT,
        AFTER_ESCAPE,
        IN_SEQUENCE
    }

    private final MaskedLine whole;
    private final MaskedLine visible;
    private final int[] indices;

    VisibleText(MaskedLine whole) {
        this.whole = whole;
        this.indices = new int[whole.end() - whole.start()];
        byte[] text = new byte[indices.length];
        int length = 0;
        boolean wide = false;
        Place place = Place.TEXT;
        for (int index = whole.start(); index < whole.end(); index++) {
            byte b = whole.raw()[index];
            wide = wide || (b == 0 && isHalfOfCharacter(index));
            if (b == 0 && wide) {
                continue;
            }
            if (b == ESCAPE) {
                place = Place.AFTER_ESCAPE;
            } else if (place == Place.AFTER_ESCAPE && (b == '[' || b == '(')) {
                place = Place.IN_SEQUENCE;
            } else if (place == Place.IN_SEQUENCE && b > ' ') {
                place = b < '@' ? Place.IN_SEQUENCE : Place.TEXT;
            } else {
                place = Place.TEXT;
                indices[length] = index;
                text[length++] = b;
            }
        }
        this.visible = new MaskedLine(text, text.clone(), 0, length, whole.complete());
    }

    /** Whether a byte calls for this view of its line. */
    static boolean hides(byte b) {
        return b == 0 || b == ESCAPE;
    }

    /** Other zero bytes separate words, as in a dump of the environment. */
    private boolean isHalfOfCharacter(int zero) {
        return zero - whole.start() < 2
                || whole.at(zero - 2) == 0
                || (byte) whole.at(zero - 2) == LAST_OF_BYTE_ORDER_MARK;
    }

    /** Lets a scan mask the visible text, and copies its masks and the index that it returns to the whole line. */
    int scan(ToIntFunction<MaskedLine> scan) {
        int settled = scan.applyAsInt(visible);
        for (int i = 0; i < visible.end(); i++) {
            if (visible.masked()[i] != visible.raw()[i]) {
                whole.mask(indices[i], indices[i] + 1);
            }
        }
        return settled < visible.end() ? indices[settled] : whole.end();
    }
}
