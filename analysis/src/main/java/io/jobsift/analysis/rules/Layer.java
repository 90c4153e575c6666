package io.jobsift.analysis.rules;

/** How much a rule knows of the line that it matches. On one line, an earlier layer outranks a later one. */
public enum Layer {
    /** It knows a tool's, a language's or a convention's message. */
    TOOL,
    /** It knows words that any program may use, and sees a message's template rather than its numbers. */
    GENERAL,
    /** It only points at a likely line. */
    GUESS
}
