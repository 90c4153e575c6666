package io.jobsift.search.read;

/**
 * A raw line as a terminal leaves it: without colour codes, and without what a carriage return overwrote.
 *
 * @param cut the line is longer than {@code text}
 */
public record LogLine(long number, String text, boolean cut) {}
