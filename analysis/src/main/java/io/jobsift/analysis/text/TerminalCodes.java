package io.jobsift.analysis.text;

/** Removes what a terminal would not show: escape sequences, control characters and what a backspace erased. */
final class TerminalCodes {
    private static final int ESCAPE = 0x1b;
    private static final int BELL = 7;
    private static final int LONGEST_TITLE = 512;

    private TerminalCodes() {}

    /** Writes to the start of {@code out}, which may be {@code in}, and returns the length. */
    static int clean(byte[] in, int from, int to, byte[] out) {
        int length = 0;
        int at = from;
        while (at < to) {
            byte b = in[at++];
            if (b == ESCAPE) {
                at = afterEscape(in, at, to);
            } else if (b == '\b') {
                length = Math.max(0, length - 1);
            } else if (b < 0 || b >= ' ' || b == '\t') {
                out[length++] = b;
            }
        }
        return length;
    }

    private static int afterEscape(byte[] in, int from, int to) {
        if (from == to) {
            return to;
        }
        int at = from + 1;
        if (in[from] == '[') {
            while (at < to && in[at] >= '0' && in[at] <= '?') {
                at++;
            }
            return at < to && in[at] >= '@' ? at + 1 : at;
        }
        if (in[from] == ']') {
            while (at < to && at < from + LONGEST_TITLE && in[at] != BELL && in[at] != ESCAPE) {
                at++;
            }
            // Without its terminator it is no title, and the text after it must stay.
            return at < to && in[at] < ' ' ? at : from + 1;
        }
        if (in[from] == '(' || in[from] == ')') {
            return Math.min(to, from + 2);
        }
        return "\\=>78".indexOf(in[from]) >= 0 ? at : from;
    }
}
