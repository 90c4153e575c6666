package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a message's template: numbers, addresses and hex ids become {@code #}, with their sign and padding. A number
 * that carries meaning (a source line, errno, signal, exit status or Xid) stays. The hash is stored in baselines.
 */
final class Masker {
    static final char MASK = '#';

    static final long MULTIPLIER = 0x9e3779b97f4a7c15L;
    private static final int LONGEST_MEANINGFUL = 6;
    private static final List<String> SOURCE_FILES =
            List.of(".c", ".cc", ".cpp", ".cxx", ".cu", ".h", ".hpp", ".py", ".f90", ".F90");

    private Masker() {}

    /** The template's hash, which costs no allocation. */
    static long hash(Line line) {
        return mask(line, null);
    }

    static String template(Line line) {
        ByteBuffer out = ByteBuffer.allocate(line.end - line.from);
        mask(line, out);
        return new String(out.array(), 0, out.position(), UTF_8);
    }

    private static long mask(Line line, @Nullable ByteBuffer out) {
        byte[] bytes = line.bytes;
        long hash = 0;
        int plain = line.from;
        int word = plain;
        int digit = nextDigit(line, plain);
        while (digit < line.end) {
            int first = digit;
            int after = line.skipDigits(digit);
            if (digit >= word && (Ascii.letter(line.at(after)) || (digit > plain && Ascii.letter(bytes[digit - 1])))) {
                // Letters touch the digits: the whole word is masked if it is hex, else only its digits are.
                int start = digit;
                while (start > plain && Ascii.letter(bytes[start - 1])) {
                    start--;
                }
                // Any digit may stand for the 0 of 0x, so that no digit's value decides what is masked.
                int hex = start == digit && line.at(digit + 1) == 'x' && Ascii.hex(line.at(digit + 2))
                        ? start + 2
                        : start;
                while (Ascii.hex(line.at(hex))) {
                    hex++;
                }
                word = hex;
                while (Ascii.alphanumeric(line.at(word))) {
                    word++;
                }
                if (word == hex) {
                    first = start;
                    after = word;
                }
            } else if (digit >= word && meaningful(line, digit, after)) {
                digit = nextDigit(line, after);
                continue;
            }
            int text = first > plain + 1 && bytes[first - 1] == '-' && bytes[first - 2] == ' ' ? first - 1 : first;
            while (text > plain + 1 && bytes[text - 1] == ' ' && bytes[text - 2] == ' ') {
                text--;
            }
            hash = mix(hash, line, plain, text);
            if (out != null) {
                out.put(bytes, plain, text - plain).put((byte) MASK);
            }
            plain = after;
            digit = nextDigit(line, after);
        }
        if (out != null) {
            out.put(bytes, plain, line.end - plain);
        }
        return mix(hash, line, plain, line.end);
    }

    static long mix(long hash, long word) {
        long mixed = (hash ^ word) * MULTIPLIER;
        return mixed ^ (mixed >>> 32);
    }

    static long mix(long seed, Line line, int from, int to) {
        long hash = seed;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            hash = mix(hash, Ascii.word(line.bytes, at));
        }
        long rest = 0;
        if (at + Long.BYTES <= line.bytes.length) {
            rest = Ascii.word(line.bytes, at) & ((1L << (8 * (to - at))) - 1);
        } else {
            for (int i = to - 1; i >= at; i--) {
                rest = rest << 8 | (line.bytes[i] & 0xff);
            }
        }
        hash = (hash ^ rest ^ Long.MIN_VALUE) * MULTIPLIER + 1;
        return hash ^ (hash >>> 32);
    }

    private static int nextDigit(Line line, int from) {
        int at = from;
        for (; at < line.end && at + Long.BYTES <= line.bytes.length; at += Long.BYTES) {
            int index = Ascii.firstBelow(Ascii.word(line.bytes, at) ^ (Ascii.ONES * '0'), 10);
            if (index < Long.BYTES) {
                return at + index;
            }
        }
        while (at < line.end && !Ascii.digit(line.bytes[at])) {
            at++;
        }
        return at;
    }

    private static boolean meaningful(Line line, int digit, int after) {
        if (after - digit > LONGEST_MEANINGFUL || (line.at(after) == '.' && Ascii.digit(line.at(after + 1)))) {
            return false;
        }
        int word = digit;
        while (word > line.from && digit - word < 5 && separates(line.bytes[word - 1])) {
            word--;
        }
        if (word == digit || word == line.from) {
            return false;
        }
        if (word == digit - 1 && line.bytes[word] == ':' && isSourceFile(line, word)) {
            return true;
        }
        boolean signalName = line.bytes[digit - 1] == '(' && after + 1 == line.end && line.has(line.from, "Signal");
        return signalName
                || switch (line.bytes[word - 1] | 0x20) {
                    case 'e' ->
                        endsIn(line, word, "line")
                                || endsIn(line, word, "code")
                                || endsIn(line, word, "exitcode")
                                || endsIn(line, word, "errorcode")
                                || endsIn(line, word, "severe");
                    case 'o' -> endsIn(line, word, "errno");
                    case 'r' -> endsIn(line, word, "err") || endsIn(line, word, "error");
                    case 'l' -> endsIn(line, word, "signal");
                    case 's' -> endsIn(line, word, "status");
                    case 'n' -> endsIn(line, word, "return");
                    case 'd' -> endsIn(line, word, "xid");
                    // An Xid follows the device's address: "(PCI:0000:3b:00): 79,".
                    case ')' -> line.at(after) == ',' && line.bytes[word] == ':';
                    default -> false;
                };
    }

    private static boolean separates(int b) {
        return b == ' ' || b == '=' || b == ':' || b == '(' || b == '-';
    }

    private static boolean endsIn(Line line, int end, String word) {
        int start = end - word.length();
        if (start < line.from || (start > line.from && Ascii.letter(line.bytes[start - 1]))) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if ((line.bytes[start + i] | 0x20) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the name that ends at {@code end} is that of a source file. */
    static boolean isSourceFile(Line line, int end) {
        if (end - 4 < line.start
                || (line.bytes[end - 2] != '.' && line.bytes[end - 3] != '.' && line.bytes[end - 4] != '.')) {
            return false;
        }
        for (String extension : SOURCE_FILES) {
            if (line.has(end - extension.length(), extension)) {
                return true;
            }
        }
        return false;
    }
}
