package io.jobsift.protocol.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/**
 * A line without its end: secrets are sought in {@code raw} and overwritten in {@code masked}.
 *
 * @param complete false while more of the line may come
 */
@SuppressWarnings("ArrayRecordComponent") // A view of the stream's buffers.
record MaskedLine(byte[] raw, byte[] masked, int start, int end, boolean complete) {
    /** Enough for JSON within JSON, four deep. */
    private static final int MOST_ESCAPES = 15;

    /** The byte at an index, or -1 outside the line. */
    int at(int index) {
        return index < start || index >= end ? -1 : raw[index] & 0xff;
    }

    /** Whether what stands at this index is still to come. */
    boolean awaits(int index) {
        return !complete && index >= end;
    }

    boolean has(int index, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (at(index + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The first index from {@code from} on whose byte is not of the alphabet. */
    int skip(int from, ByteSet alphabet) {
        int index = from;
        while (alphabet.has(at(index))) {
            index++;
        }
        return index;
    }

    /** Where the run of the alphabet's bytes that ends before {@code to} begins. */
    int skipBack(int to, ByteSet alphabet) {
        int index = to;
        while (alphabet.has(at(index - 1))) {
            index--;
        }
        return index;
    }

    /** The index after a quote that begins here, with the backslashes that escape it; otherwise the index itself. */
    int afterQuote(int index) {
        int quote = index;
        while (at(quote) == '\\' && quote - index < MOST_ESCAPES) {
            quote++;
        }
        return isQuote(quote) ? quote + 1 : index;
    }

    /** Likewise, where a quote that ends before this index begins. */
    int beforeQuote(int index) {
        if (!isQuote(index - 1)) {
            return index;
        }
        int begin = index - 1;
        while (at(begin - 1) == '\\' && index - begin <= MOST_ESCAPES) {
            begin--;
        }
        return begin;
    }

    private boolean isQuote(int index) {
        return at(index) == '"' || at(index) == '\'';
    }

    String text(int from, int to) {
        return new String(raw, from, to - from, ISO_8859_1);
    }

    void mask(int from, int to) {
        Arrays.fill(masked, from, to, (byte) '*');
    }
}
