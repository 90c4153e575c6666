package io.jobsift.search.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a finding or an event says of its line. Files of several hosts may have one label, and this tells them apart.
 *
 * @param text the beginning of the message; empty if it is not known
 * @param host that probably printed it
 */
public record Quote(
        String label, long line, String text, @Nullable String host) {
    private static final int LONGEST_TEXT = 80;

    public static Quote of(String label, long line, String message, List<String> hosts) {
        // A finding's text has an ellipsis where it was cut.
        String text = message.replaceFirst("^…", "")
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("…$", "")
                .strip();
        int length = Math.min(LONGEST_TEXT, text.codePointCount(0, text.length()));
        return new Quote(
                label,
                line,
                text.substring(0, text.offsetByCodePoints(0, length)),
                hosts.isEmpty() ? null : hosts.get(0));
    }

    /** -1 if the text is not there. */
    public int indexIn(String printed) {
        return text.isEmpty() ? -1 : printed.indexOf(text);
    }
}
