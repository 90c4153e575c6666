package io.jobsift.analysis.template;

import io.jobsift.analysis.text.Line;

/** Turns a printed line into the message that events hold. */
public final class Messages {
    /** An event's text has at most this many bytes. */
    public static final int LONGEST_TEXT = 2048;

    private Messages() {}

    /** The line without colour codes and prefixes. */
    public static String of(String line) {
        return Line.of(line).message();
    }

    /** The message with numbers, addresses and ids masked. */
    public static String template(String line) {
        return Masker.template(Line.of(line));
    }
}
