package io.jobsift.protocol.redact;

import static io.jobsift.protocol.redact.SecretScanner.UNDECIDED;

/** Secrets that their name gives away: {@code NAME=value}, {@code "name": "value"} and {@code name ..... value}. */
final class Assignments {
    private static final ByteSet VISIBLE = ByteSet.visibleBut("");
    private static final ByteSet DOT = ByteSet.of(".");
    private static final int ELLIPSIS = 3;

    private Assignments() {}

    static int afterSeparator(MaskedLine line, int separator) {
        int spaced = line.skipBack(separator, ByteSet.BLANK);
        int nameEnd = line.beforeQuote(spaced);
        SecretName name = SecretName.before(line, nameEnd);
        if (name == null) {
            return separator + 1;
        }
        boolean colon = line.at(separator) == ':';
        int value = colon || spaced < separator ? line.skip(separator + 1, ByteSet.BLANK) : separator + 1;
        return colon && nameEnd == spaced && name.isPlainWord()
                ? maskLastWord(line, name.kind(), value, separator + 1)
                : SecretValues.mask(line, name.kind(), value);
    }

    /** Megatron prints its arguments with a row of dots between each name and its value. */
    static int afterDots(MaskedLine line, int dots) {
        int end = line.skip(dots, DOT);
        SecretName name = line.at(dots - 1) == ' ' && line.at(end) == ' ' ? SecretName.before(line, dots - 1) : null;
        if (name == null || end - dots < ELLIPSIS) {
            return end;
        }
        // After a plain word it may be a step and its outcome, as in "Checking password ... ok".
        return maskLastWord(line, name.isPlainWord() ? SecretName.Kind.TOKEN_OR_WORD : name.kind(), end + 1, end);
    }

    /** Several words are prose, as in "invalid token: expected a name". The scan then goes on from {@code prose}. */
    private static int maskLastWord(MaskedLine line, SecretName.Kind kind, int value, int prose) {
        int end = line.skip(line.skip(value, VISIBLE), ByteSet.BLANK);
        if (line.awaits(end)) {
            return UNDECIDED;
        }
        return end < line.end() ? prose : SecretValues.mask(line, kind, value);
    }
}
