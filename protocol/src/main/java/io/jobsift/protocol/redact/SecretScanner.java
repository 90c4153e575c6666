package io.jobsift.protocol.redact;

import java.util.Arrays;
import java.util.List;

/**
 * Finds the built-in forms of secret in one pass. A table of byte pairs picks the few places worth a closer look.
 *
 * <p>Each closer look returns the index to go on from, or {@link #UNDECIDED} if the answer hangs on bytes to come.
 */
final class SecretScanner {
    static final int UNDECIDED = -1;

    private static final ByteSet AUTHORITY = ByteSet.visibleBut("/\"<>");
    private static final ByteSet CREDENTIAL = ByteSet.alphanumericAnd("+/=_-.~");
    private static final int SHORTEST_USER_TOKEN = 20;

    private static final List<Prefix> PREFIXES = List.of(
            new Prefix("hf_", ByteSet.ALPHANUMERIC, 30),
            new Prefix("ghp_", ByteSet.ALPHANUMERIC, 20),
            new Prefix("gho_", ByteSet.ALPHANUMERIC, 20),
            new Prefix("ghu_", ByteSet.ALPHANUMERIC, 20),
            new Prefix("ghs_", ByteSet.ALPHANUMERIC, 20),
            new Prefix("ghr_", ByteSet.ALPHANUMERIC, 20),
            new Prefix("github_pat_", ByteSet.WORD, 20),
            new Prefix("glpat-", ByteSet.WORD, 20),
            new Prefix("sk-", ByteSet.WORD, 32),
            new Prefix("xoxb-", ByteSet.WORD, 20),
            new Prefix("xoxp-", ByteSet.WORD, 20),
            new Prefix("AKIA", ByteSet.ALPHANUMERIC, 16),
            new Prefix("AIza", ByteSet.WORD, 30),
            new Prefix("eyJ", ByteSet.DOTTED_WORD, 30),
            new Prefix("Bearer ", CREDENTIAL, 16),
            new Prefix("Authorization: Bearer ", CREDENTIAL, 1),
            new Prefix("Authorization: Basic ", CREDENTIAL, 1),
            new Prefix("Authorization: token ", CREDENTIAL, 1));

    private static final boolean[] PAIRS = pairs();

    /** A token that announces itself. The prefix stays readable, so that its owner knows what to revoke. */
    private record Prefix(String text, ByteSet alphabet, int shortest) {}

    private SecretScanner() {}

    private static boolean[] pairs() {
        boolean[] pairs = new boolean[1 << 16];
        PREFIXES.forEach(
                prefix -> pairs[prefix.text().charAt(0) << 8 | prefix.text().charAt(1)] = true);
        Arrays.fill(pairs, '=' << 8, ('=' + 1) << 8, true);
        Arrays.fill(pairs, ':' << 8, (':' + 1) << 8, true);
        List.of("--", "-u", "-U", "-p", "..", "wa").forEach(pair -> pairs[pair.charAt(0) << 8 | pair.charAt(1)] = true);
        return pairs;
    }

    /** Masks what is certain, and returns the index before which nothing can change. */
    static int scan(MaskedLine line) {
        byte[] raw = line.raw();
        int last = line.end() - 1;
        int index = nextPair(raw, line.start(), last);
        while (index < last) {
            int next = followsNumber(line, index) ? index + 1 : look(line, index);
            if (next == UNDECIDED) {
                return index;
            }
            index = nextPair(raw, next, last);
        }
        return line.end();
    }

    /** A loop without calls, which the quick compiler keeps in registers. */
    private static int nextPair(byte[] raw, int from, int last) {
        boolean[] pairs = PAIRS;
        int pair = from < last ? raw[from] & 0xff : 0;
        for (int second = from + 1; second <= last; second++) {
            pair = (pair << 8 | (raw[second] & 0xff)) & 0xffff;
            if (pairs[pair]) {
                return second - 1;
            }
        }
        return last;
    }

    /** Most colons of a log are in clocks and prefixes, and no secret's name ends in a digit. */
    private static boolean followsNumber(MaskedLine line, int index) {
        int before = line.at(index - 1);
        return before >= '0' && before <= '9' && line.at(index + 1) != '/';
    }

    private static int look(MaskedLine line, int index) {
        return switch (line.at(index)) {
            case '=' -> Assignments.afterSeparator(line, index);
            case ':' -> line.has(index, "://") ? url(line, index + 3) : Assignments.afterSeparator(line, index);
            case '.' -> Assignments.afterDots(line, index);
            case '-' -> CommandArguments.afterOption(line, index);
            case 'w' -> CommandArguments.afterWandb(line, index);
            default -> prefixed(line, index);
        };
    }

    private static int url(MaskedLine line, int authority) {
        int end = line.skip(authority, AUTHORITY);
        if (line.awaits(end)) {
            return UNDECIDED;
        }
        String text = line.text(authority, end);
        int at = text.lastIndexOf('@');
        int colon = text.indexOf(':');
        if (colon >= 0 && colon < at) {
            line.mask(authority + colon + 1, authority + at);
        }
        int user = colon >= 0 && colon < at ? colon : at;
        if (user >= SHORTEST_USER_TOKEN) {
            line.mask(authority, authority + user);
        }
        return authority + at + 1;
    }

    private static int prefixed(MaskedLine line, int index) {
        if (ByteSet.ALPHANUMERIC.has(line.at(index - 1))) {
            return index + 1;
        }
        for (Prefix prefix : PREFIXES) {
            if (line.has(index, prefix.text())) {
                int from = index + prefix.text().length();
                int to = line.skip(from, prefix.alphabet());
                if (line.awaits(to)) {
                    return UNDECIDED;
                }
                if (to - from >= prefix.shortest()) {
                    line.mask(from, to);
                    return to;
                }
            }
        }
        return index + 1;
    }
}
