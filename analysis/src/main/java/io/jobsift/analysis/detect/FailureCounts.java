package io.jobsift.analysis.detect;

import io.jobsift.analysis.template.Masker;
import io.jobsift.analysis.template.Messages;
import java.util.regex.Pattern;

/** Finds the phrases that count failures. "Found 0 errors" and "Found 3 errors" have one template, and only one complains. */
final class FailureCounts {
    /** After any other word, a number may be a rank's or a step's. */
    private static final String BEFORE_COUNT =
            "(?<=^|[:,;(\\[] ?|[.!-] |\\b(?:found|detected|encountered|reported|got|had|has|have|are|were|with|and) )";

    private static final String FAILURES = "(?:error|failure|problem|exception|mismatch|violation)(?:e?s|\\(s\\))";
    private static final String QUALITY = "(?:(?!(?:[a-z]+ed|got|ha[ds]|saw|found) )[a-z-]++ ){0,2}";
    private static final String THINGS = "(?!does )[a-z]{3,}(?:(?<![siu])s|\\(s\\))";
    private static final String REST_OF_CLAUSE = "(?:(?! (?:but|and|so) )[a-z ()]){0,60}+";
    private static final String THINGS_THAT_FAILED = "(?:[\\w#-]++ )?" + THINGS
            + " (?:(?:are|were|have|had|with) )?(?:failed|errors|invalid|missing|could not be|not found)"
            + REST_OF_CLAUSE;
    private static final String COUNT_FIRST = BEFORE_COUNT + "%1$s(?: ?/ ?%2$s| (?:out )?of %2$s)? (?:" + QUALITY
            + FAILURES + "|(?:illegal|invalid|bad|missing|failed) " + THINGS + "|" + THINGS_THAT_FAILED + ")(?!\\w)";

    /** One failure and a number are a count only in a row of counts or at its end. Elsewhere the number is a code. */
    private static final String COUNT_LAST =
            "(?:\\b" + FAILURES + "(?: (?:found|detected|encountered|reported))? ?[:=]?"
                    + "|(?<=[\\d#]\\s)(?:fails?|failure)|\\bfails?(?= \\S\\.?$))\\s++%1$s(?=$|[\\s,;)]|\\.$)";

    private static final String PHRASE = "(?i)" + COUNT_FIRST + "|" + COUNT_LAST;
    private static final Pattern IN_TEMPLATE = Pattern.compile(PHRASE.formatted(Masker.MASK, Masker.MASK));
    private static final Pattern OF_ZERO = Pattern.compile(PHRASE.formatted("0", "\\d++"));

    private FailureCounts() {}

    static boolean areIn(String template) {
        return IN_TEMPLATE.matcher(template).find();
    }

    /** A message's template, in which each such phrase that counts 0 says so in words. */
    static String templateOf(String message) {
        return Messages.template(
                message.indexOf('0') < 0 ? message : OF_ZERO.matcher(message).replaceAll("no errors"));
    }
}
