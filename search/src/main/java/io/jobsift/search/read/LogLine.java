package io.jobsift.search.read;

/**
 * A raw line without its line feed, decoded as UTF-8. It may hold control characters.
 *
 * @param cut the line is longer than {@code text}
 */
public record LogLine(long number, String text, boolean cut) {}
