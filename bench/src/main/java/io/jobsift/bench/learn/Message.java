package io.jobsift.bench.learn;

/**
 * A line that a program can print, with stand-ins for what it fills in.
 *
 * @param stops the program gives up after it
 */
record Message(String text, boolean stops) {}
