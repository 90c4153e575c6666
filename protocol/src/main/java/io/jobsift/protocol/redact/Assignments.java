package io.jobsift.protocol.redact;

import static io.jobsift.protocol.redact.SecretScanner.UNDECIDED;

import java.util.regex.Pattern;

/** Secrets that their name gives away: {@code NAME=value}, {@code "name": "value"} and {@code --name value}. */
final class Assignments {
    private static final ByteSet VALUE = ByteSet.visibleBut("\"',;&");
    private static final ByteSet LAST_OF_VALUE = ByteSet.visibleBut(")]},;");
    private static final ByteSet VISIBLE = ByteSet.visibleBut("");

    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)true|false|none|null|<.*>|\\$\\{?[a-z_]+}?");
    private static final Pattern NUMBER = Pattern.compile("(?i)[-+]?(nan|inf|\\d{1,7}(\\.\\d+)?(e[-+]?\\d+)?)");

    private Assignments() {}

    static int afterSeparator(MaskedLine line, int separator) {
        int spaced = line.skipBack(separator, ByteSet.BLANK);
        boolean quoted = isQuote(line.at(spaced - 1));
        int nameEnd = quoted ? spaced - 1 : spaced;
        SecretName name = SecretName.before(line, nameEnd);
        if (name == null) {
            return separator + 1;
        }
        boolean colon = line.at(separator) == ':';
        int value = colon || spaced < separator ? line.skip(separator + 1, ByteSet.BLANK) : separator + 1;
        if (colon && !quoted && name.isPlainWord()) {
            // Prose, as in "invalid token: expected a name", unless one word ends the line.
            int end = line.skip(line.skip(value, VISIBLE), ByteSet.BLANK);
            if (line.awaits(end)) {
                return UNDECIDED;
            }
            if (end < line.end()) {
                return separator + 1;
            }
        }
        return maskValue(line, name, value);
    }

    static int afterFlag(MaskedLine line, int dashes) {
        if (ByteSet.WORD.has(line.at(dashes - 1))) {
            return dashes + 1;
        }
        int end = line.skip(dashes, ByteSet.WORD);
        SecretName name = line.at(end) == ' ' ? SecretName.before(line, end) : null;
        return name == null || line.at(end + 1) == '-' ? dashes + 1 : maskValue(line, name, end + 1);
    }

    private static int maskValue(MaskedLine line, SecretName name, int at) {
        boolean quoted = isQuote(line.at(at));
        int from = quoted ? at + 1 : at;
        int to = quoted ? closingQuote(line, at) : bareEnd(line, at);
        if (to == UNDECIDED || line.awaits(to)) {
            return UNDECIDED;
        }
        while (!quoted && to > from && !LAST_OF_VALUE.has(line.at(to - 1))) {
            to--;
        }
        String value = line.text(from, to);
        boolean harmless = PLACEHOLDER.matcher(value).matches()
                || (!name.isPassword() && NUMBER.matcher(value).matches());
        if (!harmless) {
            line.mask(from, to);
        }
        return to;
    }

    private static int closingQuote(MaskedLine line, int opening) {
        int index = opening + 1;
        while (index < line.end() && line.at(index) != line.at(opening)) {
            index += line.at(index) == '\\' ? 2 : 1;
        }
        return Math.min(index, line.end());
    }

    /** A comma, semicolon or ampersand belongs to the value unless another assignment follows it. */
    private static int bareEnd(MaskedLine line, int from) {
        int end = line.skip(from, VALUE);
        while (line.at(end) == ',' || line.at(end) == ';' || line.at(end) == '&') {
            int nameEnd = line.skip(end + 1, ByteSet.DOTTED_WORD);
            if (line.awaits(nameEnd)) {
                return UNDECIDED;
            }
            if (line.at(nameEnd) == '=') {
                break;
            }
            end = line.skip(end + 1, VALUE);
        }
        return end;
    }

    private static boolean isQuote(int b) {
        return b == '"' || b == '\'';
    }
}
