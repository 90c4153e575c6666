package io.jobsift.analysis.rules;

/** A rule file that is refused. The message names the file, the line and the reason. */
public final class RuleFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RuleFileException(String file, int line, String reason) {
        super(file + ":" + line + ": " + reason);
    }
}
