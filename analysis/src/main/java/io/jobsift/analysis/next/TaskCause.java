package io.jobsift.analysis.next;

import io.jobsift.schemas.CauseKind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Equal for tasks of an array that failed in the same way. A time limit or a crash shows in whichever message a task
 * got out, so the kind is the cause. Only a program's own errors and its environment's are told apart, by rule and by
 * the exception's class. The rest of a message differs from task to task.
 */
public record TaskCause(CauseKind kind, String rule, String exception) {
    private static final Pattern EXCEPTION = Pattern.compile("\\b[A-Z][A-Za-z]{1,60}(?:Error|Exception)\\b");

    /** @param text holds the cause's line */
    public static TaskCause of(CauseKind kind, String rule, String text) {
        if (kind != CauseKind.APPLICATION && kind != CauseKind.ENVIRONMENT) {
            return any(kind);
        }
        Matcher exception = EXCEPTION.matcher(text);
        return new TaskCause(kind, rule, exception.find() ? exception.group() : "");
    }

    static TaskCause any(CauseKind kind) {
        return new TaskCause(kind, "", "");
    }
}
