package io.jobsift.analysis.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.analysis.text.Ascii;
import io.jobsift.analysis.text.Hashes;
import io.jobsift.analysis.text.Line;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a message's template: numbers, addresses and hex ids become {@code #}, with their sign and padding. A number
 * that carries meaning (a source line, errno, signal, exit status or Xid) stays. The hash is stored in baselines.
 */
public final class Masker {
    public static final char MASK = '#';

    private static final int LONGEST_MEANINGFUL = 6;

    private Masker() {}

    /** The template's hash, which costs no allocation. */
    public static long hash(Line line) {
        return mask(line, null);
    }

    public static String template(Line line) {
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
            hash = Hashes.mix(hash, line, plain, text);
            if (out != null) {
                out.put(bytes, plain, text - plain).put((byte) MASK);
            }
            plain = after;
            digit = nextDigit(line, after);
        }
        if (out != null) {
            out.put(bytes, plain, line.end - plain);
        }
        return Hashes.mix(hash, line, plain, line.end);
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
        if (word == digit - 1 && line.bytes[word] == ':' && line.endsSourceFile(word)) {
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
}
