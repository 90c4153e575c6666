package io.jobsift.cli.gate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.jobsift.schemas.Finding;
import java.util.regex.Pattern;

/**
 * Notices that a stream has printed a traceback right after a logger's line, as a program does that caught the
 * exception. Such a traceback looks like that of a crash, so only the program's exit can tell which it was.
 */
final class LoggedTracebacks {
    private static final String START = "Traceback (most recent call last)";
    private static final Pattern HANDLER =
            Pattern.compile("\\b(?:ERROR|WARNING|CRITICAL)\\b|(?i:caught|retry|ignor|skip|continu|fall(?:ing)? ?back)");
    private static final Pattern EXCEPTION = Pattern.compile("\\w(?:Error|Exception)\\b");
    private static final int LOOK_BACK = 1000;

    private String recent = "";
    private boolean seen;

    void read(byte[] bytes) {
        String text = recent + new String(bytes, ISO_8859_1);
        for (int at = text.indexOf(START); at >= 0 && !seen; at = text.indexOf(START, at + 1)) {
            int lineEnd = text.lastIndexOf('\n', at);
            seen = HANDLER.matcher(text)
                    .region(text.lastIndexOf('\n', lineEnd - 1) + 1, at)
                    .find();
        }
        recent = text.substring(Math.max(0, text.length() - LOOK_BACK));
    }

    boolean mayHaveCaught(Finding finding) {
        return seen && EXCEPTION.matcher(finding.text()).find();
    }
}
