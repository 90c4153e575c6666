package io.jobsift.config.yaml;

import io.jobsift.config.UserError;

/** A YAML file that is refused, for its syntax or for what it says. The message names the file and the line. */
public final class YamlError extends UserError {
    private static final long serialVersionUID = 1;

    public YamlError(String file, int line, String reason) {
        super(file + ":" + line + ": " + reason);
    }
}
