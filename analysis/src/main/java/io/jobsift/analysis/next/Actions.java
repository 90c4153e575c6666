package io.jobsift.analysis.next;

import io.jobsift.schemas.Action;
import io.jobsift.schemas.Finding;
import java.util.regex.Pattern;

/** Which action a cause calls for. A retry is advised only where the same job could well succeed next time. */
final class Actions {
    /** Words of a fault that passes, as opposed to a wrong setting, a full disk or a damaged file. */
    private static final Pattern PASSING =
            Pattern.compile("(?i)time[d ]*-?out|connection (?:was )?(?:refused|reset|closed|lost)"
                    + "|unreachable|no route to host|not responding|temporarily|(?:already )?in use|stale|input/output error"
                    + "|i/o error|not connected|evicted|shut ?down|prolog");

    private Actions() {}

    /** @param blamed there are hosts to avoid */
    static Action of(Finding cause, boolean blamed) {
        Action again = blamed ? Action.RETRY_ELSEWHERE : Action.RETRY;
        return switch (cause.kindAsCause()) {
            case HOST_MEMORY, GPU_MEMORY -> Action.MORE_MEMORY;
            case TIME_LIMIT -> Action.MORE_TIME;
            case CANCELLED -> Action.RETRY;
            case HANG, NODE_FAILURE -> again;
            // What such a job survives, such as a fallback to TCP, is its setting and comes back.
            case GPU, FABRIC -> cause.role().fatal() ? again : Action.FIX;
            case STORAGE, LAUNCHER ->
                PASSING.matcher(cause.title() + " " + cause.text()).find() ? again : Action.FIX;
            case CRASH, APPLICATION, ENVIRONMENT, NUMERICAL, SLOWDOWN -> Action.FIX;
        };
    }
}
