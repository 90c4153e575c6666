package io.jobsift.ingest.redact;

import static io.jobsift.ingest.redact.SecretScanner.UNDECIDED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Secrets that their name gives away: {@code NAME=value}, {@code "name": "value"} and {@code --name value}. */
final class Assignments {
    private static final int LONGEST_NAME = 128;
    private static final Alphabet VALUE = Alphabet.visibleBut("\"',;&");
    private static final Alphabet LAST_OF_VALUE = Alphabet.visibleBut(")]},;");
    private static final Alphabet VISIBLE = Alphabet.visibleBut("");

    /** How every secret name ends, which spares ordinary names the patterns below. */
    private static final int[] ENDINGS = Stream.of(
                    "ord", "swd", "ase", "ret", "ken", "ial", "als", "ure", "ass", "uth", "key", "pwd", "sig")
            .mapToInt(ending -> lastThree(ending.getBytes(ISO_8859_1), ending.length()))
            .toArray();

    private static final Pattern PASSWORD = Pattern.compile("(?i:.*(password|passwd|passphrase|secret"
            + "|(api|access|secret|private|account|auth|license|encryption|signing)[_.-]?key))"
            + "|[A-Z0-9_]+_(PWD|PASS)");
    private static final Pattern TOKEN = Pattern.compile("(?i:.*(token|credentials?))|[A-Z0-9_]+_(KEY|AUTH)");
    private static final Pattern IN_QUERY = Pattern.compile("(?i)key|sig|auth|pass|pwd|.*signature");
    private static final Pattern OF_A_MODEL = Pattern.compile(
            "(?i)(.*[_.-])?"
                    + "(pad|eos|bos|unk|sep|cls|mask|per|next|first|last|start|end|stop|max|min|num|n|special|image)[_-]?token");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)true|false|none|null|<.*>|\\$\\{?[a-z_]+}?");
    private static final Pattern NUMBER = Pattern.compile("(?i)[-+]?(nan|inf|\\d{1,7}(\\.\\d+)?(e[-+]?\\d+)?)");

    private Assignments() {}

    static int afterSeparator(Line line, int separator) {
        int spaced = line.skipBack(separator, Alphabet.BLANK);
        boolean quoted = isQuote(line.at(spaced - 1));
        int nameEnd = quoted ? spaced - 1 : spaced;
        String name = secretName(line, nameEnd);
        if (name == null) {
            return separator + 1;
        }
        boolean colon = line.at(separator) == ':';
        int value = colon || spaced < separator ? line.skip(separator + 1, Alphabet.BLANK) : separator + 1;
        if (colon && !quoted && name.chars().allMatch(Character::isLetter)) {
            // Prose, as in "invalid token: expected a name", unless one word ends the line.
            int end = line.skip(line.skip(value, VISIBLE), Alphabet.BLANK);
            if (line.awaits(end)) {
                return UNDECIDED;
            }
            if (end < line.end()) {
                return separator + 1;
            }
        }
        return maskValue(line, name, value);
    }

    static int afterFlag(Line line, int dashes) {
        if (Alphabet.WORD.has(line.at(dashes - 1))) {
            return dashes + 1;
        }
        int end = line.skip(dashes, Alphabet.WORD);
        String name = line.at(end) == ' ' ? secretName(line, end) : null;
        return name == null || line.at(end + 1) == '-' ? dashes + 1 : maskValue(line, name, end + 1);
    }

    private static @Nullable String secretName(Line line, int end) {
        if (end - line.start() < 3 || !hasSecretEnding(line.raw(), end)) {
            return null;
        }
        int start = Math.max(line.skipBack(end, Alphabet.DOTTED_WORD), end - LONGEST_NAME);
        String name = line.text(start, end);
        boolean inQuery = line.at(start - 1) == '?' || line.at(start - 1) == '&';
        boolean secret = PASSWORD.matcher(name).matches()
                || (TOKEN.matcher(name).matches() && !OF_A_MODEL.matcher(name).matches())
                || (inQuery && IN_QUERY.matcher(name).matches());
        return secret ? name : null;
    }

    private static boolean hasSecretEnding(byte[] bytes, int end) {
        int ending = lastThree(bytes, end);
        for (int known : ENDINGS) {
            if (known == ending) {
                return true;
            }
        }
        return false;
    }

    private static int lastThree(byte[] bytes, int end) {
        return (bytes[end - 3] & 0xff) << 16 | (bytes[end - 2] & 0xff) << 8 | (bytes[end - 1] & 0xff) | 0x202020;
    }

    private static int maskValue(Line line, String name, int at) {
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
                || (NUMBER.matcher(value).matches() && !PASSWORD.matcher(name).matches());
        if (!harmless) {
            line.mask(from, to);
        }
        return to;
    }

    private static int closingQuote(Line line, int opening) {
        int index = opening + 1;
        while (index < line.end() && line.at(index) != line.at(opening)) {
            index += line.at(index) == '\\' ? 2 : 1;
        }
        return Math.min(index, line.end());
    }

    /** A comma, semicolon or ampersand belongs to the value unless another assignment follows it. */
    private static int bareEnd(Line line, int from) {
        int end = line.skip(from, VALUE);
        while (line.at(end) == ',' || line.at(end) == ';' || line.at(end) == '&') {
            int nameEnd = line.skip(end + 1, Alphabet.DOTTED_WORD);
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
