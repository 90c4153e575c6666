package io.jobsift.analysis.template;

import java.util.regex.Pattern;

/** The words by which an error begins. They show one where its line looks like code, a frame or another message. */
public final class ErrorStarts {
    static final String INABILITY = "Cannot|Can't|Could not|Couldn't|Unable to|Failed to";
    private static final String LEVEL = "ERROR|FATAL|Error|Fatal error";

    /** An error's first words, as they stand in the middle of a line that it was printed onto. */
    public static final Pattern GLUED =
            Pattern.compile("(?:" + LEVEL + "|ERR)(?:[:!] *+[A-Za-z]| in )|(?:" + INABILITY + ") [a-z]");

    private static final Pattern LABELLED = Pattern.compile(
            "(?!# )[+#\\[\\]│/* ]{0,8}+(?:(?:" + LEVEL + "|Fatal):|ERROR |FATAL |Error in |Fatal error)");
    private static final Pattern COMPLAINT = Pattern.compile(
            "(?i)(?:\\*++ |##++ |(?:│ *+)++|\\[[^]\\s]++] )?(?:[^\\s\"']++(?<=:) ){0,2}(?:" + LEVEL + "|" + INABILITY
                    + "|(?:syntax|an) error|an exception|unable|failed|failure|aborting)(?:[:!,]| [\\w#'])");

    private ErrorStarts() {}

    /** A program may set off its error's label with the very marks that begin an echoed command or a frame, though not a comment. */
    public static boolean isLabelled(String template) {
        return LABELLED.matcher(template).lookingAt();
    }

    /** An error may quote code or a frame, and its program or file may be named like a statement. */
    static boolean complains(String template) {
        return COMPLAINT.matcher(template).lookingAt();
    }
}
