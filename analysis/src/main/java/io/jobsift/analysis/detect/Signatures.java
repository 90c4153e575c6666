package io.jobsift.analysis.detect;

import java.util.regex.Pattern;

/** Programs sign their diagnostics, as in {@code sort: …} and {@code in.txt:4: …}, and seldom their results. */
final class Signatures {
    private static final Pattern SIGNED =
            Pattern.compile("(?:[a-z][a-z\\d.+-]*+(?: [a-z]++)? ?|[^\\s:]++:\\d++(?::\\d++)?): ++\\S++ \\S");

    /** Up to three labels of any kind before a sentence. Each is in brackets, or a mark sets it off. */
    private static final Pattern LABELS = Pattern.compile("^(?:(?:[\\[({][^])}]{1,80}+[])}]:?|\\S++(?<=\\w:\\d{1,6})"
            + "|(?:\\S++ ){0,2}?(?:\\S++(?<=[:>])|--?)) {1,2}+){1,3}(?=\\S++ \\S++ \\S)");

    private static final Pattern PLACE = Pattern.compile(" (?:at |in |[(\\[])[\\w./-]++:\\d++[])]?+$");

    /** A wrapper quotes its child's message at the end of a line, a list or a record. */
    private static final Pattern QUOTED =
            Pattern.compile("^[^\"]{0,80}?(?<![\\w\"])([\"'])((?:\\S++ ){3}.*)\\1[])}.]*+$");

    private Signatures() {}

    static boolean isSigned(String message) {
        return SIGNED.matcher(message).lookingAt();
    }

    /** What a message says, without the labels before it and the place in the code after it. */
    static String without(String message) {
        return PLACE.matcher(LABELS.matcher(QUOTED.matcher(message).replaceFirst("$2"))
                        .replaceFirst(""))
                .replaceFirst("");
    }
}
