package io.jobsift.analysis.rules;

/** What a message bears on. */
public enum Bearing {
    /** The job's result. */
    RESULT,
    /** The script's preparations, such as loading a module, which the program may not have needed. */
    SETUP,
    /** The same, but a script that prints nothing after it has stopped there. */
    START,
    /** Only a failure that follows, which it may explain. */
    FAILURE
}
