package io.jobsift.server.pages;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Log text as a person should see it. Escaping for HTML is the templates' job. */
final class LogText {
    private static final Pattern TERMINAL_CODE = Pattern.compile("\\e\\[[0-9;?]{0,32}[A-Za-z]");
    private static final char CONTROL_PICTURES = 0x2400;

    private LogText() {}

    /** A run of text, which either is one of the words searched for or lies between them. */
    record Piece(String text, boolean marked) {}

    /** Without colour codes, and with a picture for each character that would hide or reorder its neighbours. */
    static String visible(String text) {
        String plain = TERMINAL_CODE.matcher(text).replaceAll("");
        int end = plain.endsWith("\r") ? plain.length() - 1 : plain.length();
        StringBuilder visible = new StringBuilder(end);
        for (int i = 0; i < end; i++) {
            char c = plain.charAt(i);
            if (c < ' ') {
                visible.append(c == '\t' || c == '\n' ? c : (char) (CONTROL_PICTURES + c));
            } else {
                boolean hides =
                        Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
                visible.append(hides ? '\ufffd' : c);
            }
        }
        return visible.toString();
    }

    /** Marks a word where it stands by itself. One that nowhere does was asked for with a wildcard. */
    static List<Piece> highlight(String logged, List<String> words) {
        String text = visible(logged);
        BitSet marked = new BitSet();
        for (String word : words) {
            List<Integer> places = IntStream.range(0, text.length())
                    .filter(start -> text.regionMatches(true, start, word, 0, word.length()))
                    .boxed()
                    .toList();
            List<Integer> whole = places.stream()
                    .filter(start -> !inWord(text, start - 1) && !inWord(text, start + word.length()))
                    .toList();
            (whole.isEmpty() ? places : whole).forEach(start -> marked.set(start, start + word.length()));
        }
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = marked.get(start) ? marked.nextClearBit(start) : marked.nextSetBit(start);
            end = end < 0 ? text.length() : end;
            pieces.add(new Piece(text.substring(start, end), marked.get(start)));
        }
        return pieces;
    }

    private static boolean inWord(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
    }
}
