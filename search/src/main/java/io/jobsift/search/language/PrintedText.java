package io.jobsift.search.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text with all of its marks, as a job printed it. Only case and the length of blanks do not count. */
final class PrintedText extends TextTerm {
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** With fewer, too little is left for the index once the outer two may be incomplete. */
    private static final int FEWEST_WORDS_OF_A_FRAGMENT = 3;

    private final String wanted;

    private PrintedText(String text, List<Token> tokens) {
        super(text, tokens);
        this.wanted = plain(text);
    }

    static PrintedText ofWholeWords(String text) {
        return new PrintedText(text, Token.of(text));
    }

    /** It may begin and end inside a word, as a selection with the mouse does, but not inside a number. */
    static PrintedText fragment(String text) {
        List<Token> tokens = new ArrayList<>(Token.of(text));
        int last = tokens.size() - 1;
        if (tokens.size() >= FEWEST_WORDS_OF_A_FRAGMENT) {
            if (tokens.get(0).gap().isEmpty() && !tokens.get(0).startsWithDigit()) {
                tokens.set(0, new Token("", "*"));
            }
            if (Character.isLetter(text.charAt(text.length() - 1))) {
                tokens.set(last, new Token("", tokens.get(last).word() + "*"));
            }
        }
        return new PrintedText(text, tokens);
    }

    private static String plain(String text) {
        return BLANKS.matcher(text.strip()).replaceAll(" ").toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean indexDecides() {
        return tokens.isEmpty();
    }

    @Override
    public boolean isIn(String message) {
        if (tokens.isEmpty()) {
            return message.equals(text);
        }
        String printed = plain(message);
        for (int at = printed.indexOf(wanted); at >= 0; at = printed.indexOf(wanted, at + 1)) {
            if ((tokens.get(0).isPattern() || !insideAWord(printed, at))
                    && (tokens.get(tokens.size() - 1).isPattern() || !insideAWord(printed, at + wanted.length()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean insideAWord(String text, int at) {
        return at > 0
                && at < text.length()
                && Character.isLetterOrDigit(text.charAt(at - 1))
                && Character.isLetterOrDigit(text.charAt(at));
    }

    @Override
    Stream<String> highlights() {
        return Stream.of(text.toLowerCase(Locale.ROOT));
    }
}
