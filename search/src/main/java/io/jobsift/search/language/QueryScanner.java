package io.jobsift.search.language;

import io.jobsift.search.client.QueryException;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a query, and the ways to read a word, a quoted text or an operator from there. */
final class QueryScanner {
    /** Editors and chats turn straight quotes into these. */
    private static final String DOUBLE_QUOTES = "\"“”„";

    private static final String SINGLE_QUOTES = "'‘’";

    private final String text;
    private int at;

    QueryScanner(String text) {
        this.text = text;
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    /** Moves past white space first. */
    boolean atEnd() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at == text.length();
    }

    boolean sees(char mark) {
        return at < text.length() && text.charAt(at) == mark;
    }

    boolean sees(String start) {
        return text.startsWith(start, at);
    }

    Optional<MatchResult> ahead(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? Optional.of(matcher.toMatchResult()) : Optional.empty();
    }

    Optional<MatchResult> take(Pattern pattern) {
        Optional<MatchResult> found = ahead(pattern);
        found.ifPresent(match -> at = match.end());
        return found;
    }

    /** With its backslashes. Brackets that open inside a word belong to it, as in {@code MPI_Init()}. */
    String word() {
        int start = at;
        int open = 0;
        while (at < text.length()
                && !isSpace(text.charAt(at))
                && !(sees(')') && open == 0)
                && !(at > start && (sees("&&") || sees("||")))) {
            open += sees('(') ? 1 : sees(')') ? -1 : 0;
            at += sees('\\') && at + 1 < text.length() ? 2 : 1;
        }
        return text.substring(start, at);
    }

    /** An apostrophe that nothing closes is part of a word. */
    boolean seesQuote() {
        return at < text.length()
                && (isOneOf(DOUBLE_QUOTES, at) || (isOneOf(SINGLE_QUOTES, at) && closingQuote() >= 0));
    }

    String quoted() {
        int closing = closingQuote();
        if (closing < 0) {
            throw new QueryException("This quote is never closed. Close it, or write \\\" inside quotes.", at);
        }
        String value = text.substring(at + 1, closing).replaceAll("\\\\([\\\\\"'])", "$1");
        at = closing + 1;
        return value;
    }

    private int closingQuote() {
        String closers = sees('"') ? "\"" : isOneOf(DOUBLE_QUOTES, at) ? DOUBLE_QUOTES : SINGLE_QUOTES;
        for (int i = at + 1; i < text.length(); i += text.charAt(i) == '\\' ? 2 : 1) {
            boolean apostrophe =
                    isOneOf(SINGLE_QUOTES, i) && i + 1 < text.length() && Character.isLetter(text.charAt(i + 1));
            if (isOneOf(closers, i) && !apostrophe) {
                return i;
            }
        }
        return -1;
    }

    private boolean isOneOf(String marks, int index) {
        return marks.indexOf(text.charAt(index)) >= 0;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
