package io.jobsift.protocol.redact;

import static io.jobsift.protocol.redact.SecretScanner.UNDECIDED;

import java.util.regex.Pattern;

/** Finds the end of the value that follows a secret's name, and masks it unless it is plainly no secret. */
final class SecretValues {
    private static final ByteSet VALUE = ByteSet.visibleBut("\"',;&");
    private static final ByteSet LAST_OF_VALUE = ByteSet.visibleBut(")]},;");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)true|false|none|null|<.*>|\\$\\{?[a-z_]+}?");

    /** The bytes of a micro sign stand for themselves, since lines are not decoded. */
    private static final Pattern QUANTITY = Pattern.compile("(?i)[-+~]?(?:nan|inf|\\d{1,7}(?:,\\d{3}){0,3}(?:\\.\\d+)?"
            + "(?:e[-+]?\\d+)?(?:(?:[kmgtun]|\u00c2\u00b5|\u00ce\u00bc)?(?:s|sec|i?b|hz|j|w|flops?)|[km%x]|min)?"
            + "(?:/[a-z]{1,8})?\\.?)");

    /** What a parser complains of or a sentence goes on with. A token has a digit or is long. */
    private static final Pattern WORD = Pattern.compile("\\D{0,15}");

    private SecretValues() {}

    /** Returns the index after the value that begins here, or {@link SecretScanner#UNDECIDED}. */
    static int mask(MaskedLine line, SecretName.Kind kind, int at) {
        // Python writes bytes as b'...'.
        int opening = line.at(at) == 'b' && line.afterQuote(at + 1) > at + 1 ? at + 1 : at;
        int from = line.afterQuote(opening);
        int to = from > opening ? closingQuote(line, opening, from) : bareEnd(line, at);
        if (to == UNDECIDED) {
            return UNDECIDED;
        }
        if (!isHarmless(kind, line.text(from, to))) {
            line.mask(from, to);
        }
        return to;
    }

    private static boolean isHarmless(SecretName.Kind kind, String value) {
        return PLACEHOLDER.matcher(value).matches()
                || switch (kind) {
                    case PASSWORD -> false;
                    case PASSWORD_OR_PHASE ->
                        QUANTITY.matcher(value).matches() && !value.chars().allMatch(Character::isDigit);
                    case TOKEN -> QUANTITY.matcher(value).matches();
                    case TOKEN_OR_WORD ->
                        QUANTITY.matcher(value).matches() || WORD.matcher(value).matches();
                };
    }

    /** In a string within a string, each backslash is doubled and each quote gains one. */
    private static int closingQuote(MaskedLine line, int opening, int from) {
        int escapes = from - 1 - opening;
        int backslashes = 0;
        for (int index = from; index < line.end(); index++) {
            if (line.at(index) == line.at(from - 1) && backslashes % (2 * escapes + 2) == escapes) {
                return index - escapes;
            }
            backslashes = line.at(index) == '\\' ? backslashes + 1 : 0;
        }
        return line.complete() ? line.end() : UNDECIDED;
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
        if (line.awaits(end)) {
            return UNDECIDED;
        }
        end = Math.max(from, Math.min(end, line.beforeQuote(end + 1)));
        while (end > from && !LAST_OF_VALUE.has(line.at(end - 1))) {
            end--;
        }
        return end;
    }
}
