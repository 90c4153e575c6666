package io.jobsift.analysis.rules;

/** What a line calls itself. */
public enum Level {
    WARNING,
    /** A note, or a logger's INFO or DEBUG. */
    NOTE,
    /** An error, or nothing. */
    OTHER
}
