package io.jobsift.cli.query;

import io.jobsift.config.UserError;
import io.jobsift.server.api.Problem;
import org.jspecify.annotations.Nullable;

/** The API did not give what was asked for. */
public final class ApiFailure extends Exception {
    static final int NO_ANSWER = 0;

    private static final long serialVersionUID = 1;

    private final int status;
    private final @Nullable Integer position;

    ApiFailure(int status, Problem problem, @Nullable Throwable cause) {
        super(problem.error(), cause);
        this.status = status;
        this.position = problem.position();
    }

    int status() {
        return status;
    }

    @Nullable
    Integer position() {
        return position;
    }

    /** Whether the same request may succeed in a moment. */
    boolean mayPass() {
        return status == NO_ANSWER || status == 429 || status == 502 || status == 503 || status == 504;
    }

    public UserError asUserError() {
        return new UserError(String.valueOf(getMessage()), this);
    }
}
