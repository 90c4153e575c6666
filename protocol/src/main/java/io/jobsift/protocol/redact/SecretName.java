package io.jobsift.protocol.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A name whose value is a secret. Every {@code =} and {@code :} of a log is looked at, so no regex is used.
 *
 * @param isPlainWord it could be a word of a sentence
 */
record SecretName(Kind kind, boolean isPlainWord) {
    /** Which values such a name may have that are no secret. */
    enum Kind {
        /** None. */
        PASSWORD,
        /** A measurement, as in {@code BACKWARD_PASS=25.1ms}; plain digits are a password. */
        PASSWORD_OR_PHASE,
        /** A number or a measurement. */
        TOKEN,
        /** Those, and a short word, as in {@code invalid token: semicolon}. */
        TOKEN_OR_WORD
    }

    private static final int LONGEST = 128;
    private static final int SHORTEST = 3;

    private static final List<String> PASSWORDS = List.of("password", "passwd", "passphrase", "secret");
    private static final List<String> KINDS_OF_KEY =
            List.of("api", "access", "secret", "private", "account", "auth", "license", "encryption", "signing");
    private static final Set<String> TOKENS_OF_A_MODEL = Set.of(
            "pad", "eos", "bos", "unk", "sep", "cls", "mask", "per", "next", "first", "last", "start", "end", "stop",
            "max", "min", "num", "n", "special", "image");
    private static final Set<String> TOKENS_OF_A_PARSER =
            Set.of("invalid", "unexpected", "expected", "unknown", "unrecognized", "unrecognised", "illegal", "bad");
    private static final Set<String> PHASES =
            Set.of("forward", "backward", "fwd", "bwd", "first", "second", "last", "num", "n", "per");
    private static final Set<String> IN_A_QUERY = Set.of("key", "sig", "auth", "pass", "pwd");

    /** The last three letters of all those names, which spare most others a closer look. */
    private static final int[] ENDINGS = Stream.of(
                    "ord", "swd", "ase", "ret", "ken", "ial", "als", "ure", "ass", "uth", "key", "pwd", "sig")
            .mapToInt(ending -> lastThree(ending.getBytes(ISO_8859_1), SHORTEST))
            .toArray();

    /** Null unless the name that ends before this index is a secret's. */
    static @Nullable SecretName before(MaskedLine line, int end) {
        if (end - line.start() < SHORTEST || !isKnownEnding(lastThree(line.raw(), end))) {
            return null;
        }
        int start = Math.max(line.skipBack(end, ByteSet.DOTTED_WORD), end - LONGEST);
        String name = line.text(start, end);
        String lower = name.toLowerCase(Locale.ROOT);
        boolean plainWord = name.chars().allMatch(Character::isLetter);
        Kind kind = kind(line, start, name, lower);
        return kind == null ? null : new SecretName(kind, plainWord);
    }

    private static @Nullable Kind kind(MaskedLine line, int start, String name, String lower) {
        if (endsWithAny(lower, PASSWORDS)
                || (lower.endsWith("key") && endsWithAny(stem(lower, "key"), KINDS_OF_KEY))
                || name.endsWith("_PWD")) {
            return Kind.PASSWORD;
        }
        if (name.endsWith("_PASS")) {
            return PHASES.contains(lastWord(stem(lower, "pass"))) ? Kind.TOKEN_OR_WORD : Kind.PASSWORD_OR_PHASE;
        }
        if (lower.endsWith("token")) {
            String qualifier = lastWord(stem(lower, "token"));
            String before = lower.equals("token") ? wordBefore(line, start) : "";
            if (TOKENS_OF_A_MODEL.contains(qualifier)) {
                return null;
            }
            return TOKENS_OF_A_MODEL.contains(before) || TOKENS_OF_A_PARSER.contains(before)
                    ? Kind.TOKEN_OR_WORD
                    : Kind.TOKEN;
        }
        boolean inQuery = line.at(start - 1) == '?' || line.at(start - 1) == '&';
        boolean secret = lower.endsWith("credential")
                || lower.endsWith("credentials")
                || name.endsWith("_KEY")
                || name.endsWith("_AUTH")
                || (inQuery && (IN_A_QUERY.contains(lower) || lower.endsWith("signature")));
        return secret ? Kind.TOKEN : null;
    }

    private static String wordBefore(MaskedLine line, int start) {
        return line.at(start - 1) == ' '
                ? line.text(line.skipBack(start - 1, ByteSet.ALPHANUMERIC), start - 1)
                        .toLowerCase(Locale.ROOT)
                : "";
    }

    private static int lastThree(byte[] bytes, int end) {
        return (bytes[end - 3] & 0xff) << 16 | (bytes[end - 2] & 0xff) << 8 | (bytes[end - 1] & 0xff) | 0x202020;
    }

    private static boolean isKnownEnding(int ending) {
        for (int known : ENDINGS) {
            if (known == ending) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsWithAny(String name, List<String> endings) {
        for (String ending : endings) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    /** The name without its ending and a separator before that. */
    private static String stem(String name, String ending) {
        int end = name.length() - ending.length();
        return name.substring(0, end > 0 && !Character.isLetterOrDigit(name.charAt(end - 1)) ? end - 1 : end);
    }

    private static String lastWord(String name) {
        int start = name.length();
        while (start > 0 && Character.isLetterOrDigit(name.charAt(start - 1))) {
            start--;
        }
        return name.substring(start);
    }
}
