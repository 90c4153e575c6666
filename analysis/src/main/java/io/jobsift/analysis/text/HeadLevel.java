package io.jobsift.analysis.text;

/** The level in a logger's head that a line's template does not show, since it is stripped or masked. */
public enum HeadLevel {
    NONE,
    /** A warning's or lower. */
    MILD,
    /** The {@code E} of glog and its like, after which a program goes on. */
    LOGGED_ERROR,
    /** The word {@code ERROR} or {@code CRITICAL}. */
    ERROR,
    /** The {@code F} of glog, which then aborts. */
    FATAL;

    /** Whether it says that the program goes on. */
    public boolean goesOn() {
        return this == MILD || this == LOGGED_ERROR;
    }

    /** Whether it says that something failed. */
    public boolean isGrave() {
        return this != NONE && this != MILD;
    }
}
