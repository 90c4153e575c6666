package io.jobsift.analysis.detect;

/** How an exception was printed. */
public enum Tone {
    PLAIN,
    /** An exception's text with no traceback above it, as a handler prints it. */
    PRINTED,
    /** The last line of a traceback. */
    UNCAUGHT,
    /** The same, and the traceback reaches the top of the program, so that the process ended. */
    EXITED,
    /** The same, right after a line that logs an error or says that one is dealt with. It may be another error. */
    ANNOUNCED,
    /** The last line of a traceback that ended only a thread. */
    IN_THREAD,
    /** The last line of a traceback that ended a tool with which scripts prepare or watch a job, such as pip. */
    IN_HELPER,
    /** The last line of a traceback that the program says it handles. */
    LOGGED;

    /** Whether the program may have caught it, which only its later work or its end can show. */
    public boolean announced() {
        return this == ANNOUNCED || this == LOGGED;
    }

    public boolean uncaught() {
        return this == UNCAUGHT || this == EXITED || this == ANNOUNCED;
    }
}
