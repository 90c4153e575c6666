package io.jobsift.analysis.detect;

/** What part a message plays in a log. The names are stored. */
public enum LineKind {
    /** Progress, or a row of numbers. */
    WORK,
    /** It announces further work. */
    OPENING,
    /** Any other output of the program. */
    CONTENT,
    /** A line of a script, which its interpreter echoes as it gets there. Its words report nothing. */
    COMMAND,
    /** It has words of failure, too few to count unless they are the program's last. */
    DOUBT,
    /** The program says that it, or a part of it, is over. */
    CLOSING,
    /** A warning or a note. */
    REMARK,
    /** What scripts, schedulers and trackers print around any job, whatever happened in it. */
    EPILOGUE,
    /** A rule or the failure score reports it. */
    FINDING,
    /** Part of a longer message, or quoted code. */
    DETAIL;

    /** Whether it says nothing of where a program got to. */
    public boolean isAside() {
        return this == EPILOGUE || this == DETAIL || this == REMARK;
    }

    /** Whether its words may say that something is over. */
    public boolean mayClose() {
        return this != FINDING && this != DOUBT && this != REMARK && this != COMMAND;
    }

    /** Whether it shows where a program got to: that it was alive, or that it closed something. */
    public boolean isOfProgram() {
        return showsLife() || this == CLOSING;
    }

    /** Whether it shows that a program was alive. */
    public boolean showsLife() {
        return this == WORK || this == OPENING || this == CONTENT || this == COMMAND;
    }
}
