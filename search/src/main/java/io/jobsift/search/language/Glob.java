package io.jobsift.search.language;

/** Patterns as Lucene's wildcard query reads them: {@code *} is any text, {@code ?} one character, and {@code \} escapes. */
final class Glob {
    private Glob() {}

    static boolean hasWildcard(String pattern) {
        return pattern.indexOf('*') >= 0 || pattern.indexOf('?') >= 0;
    }

    /** It goes back only to the last {@code *}, so it takes at most the product of the two lengths. */
    static boolean matches(String pattern, String text) {
        int inPattern = 0;
        int inText = 0;
        int afterStar = -1;
        int starEnd = 0;
        while (inText < text.length()) {
            int mark = inPattern < pattern.length() ? pattern.charAt(inPattern) : -1;
            int literal = mark == '\\' ? inPattern + 1 : inPattern;
            if (mark == '*') {
                afterStar = ++inPattern;
                starEnd = inText;
            } else if (mark == '?') {
                inPattern++;
                inText = text.offsetByCodePoints(inText, 1);
            } else if (literal < pattern.length() && pattern.charAt(literal) == text.charAt(inText)) {
                inPattern = literal + 1;
                inText++;
            } else if (afterStar >= 0) {
                inPattern = afterStar;
                inText = ++starEnd;
            } else {
                return false;
            }
        }
        return pattern.chars().skip(inPattern).allMatch(mark -> mark == '*');
    }
}
