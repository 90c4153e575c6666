package io.jobsift.analysis.detect;

import java.util.regex.Pattern;

/** The first and last lines of a Python warning. Those between them do not say that they are part of one. */
public final class PythonWarnings {
    private static final Pattern FIRST = Pattern.compile("\\wWarning:(?: |$)");

    /** The line of source that raised it, or the module's name, as Astropy's logger adds it. */
    private static final Pattern LAST = Pattern.compile("(?:warnings\\.)?warn\\(.*|\\[[a-z][\\w#]*+(?:\\.[\\w#]++)++]");

    private PythonWarnings() {}

    public static boolean isFirst(String message) {
        return FIRST.matcher(message).find() && !isLast(message);
    }

    public static boolean isLast(String messageOrTemplate) {
        return LAST.matcher(messageOrTemplate).matches();
    }
}
