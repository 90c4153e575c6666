package io.jobsift.processors.job;

import io.jobsift.schemas.JobState;

/** Where a job is in its life, and where it can go from there. */
enum Phase {
    RUNNING,

    /** It runs, for all that is known, but its shipper has fallen silent. */
    LOST,

    /** Its end is known. Its report is final once all of its output and all answers are there. */
    ENDED,

    /** It has ended, and the wait for what is missing is over. */
    OVERDUE,

    /** It expires with no word of its end. */
    ABANDONED,

    /** It had expired when a person overruled it, and all that is left is the report that they saw. */
    ARCHIVED;

    boolean canMoveTo(Phase next) {
        return switch (this) {
            case RUNNING -> next == LOST || next == ENDED || next == ABANDONED;
            case LOST -> next == RUNNING || next == ABANDONED;
            // A job that is known by its steps alone runs again with the next one.
            case ENDED -> next == OVERDUE || next == RUNNING;
            case OVERDUE -> next == ENDED;
            case ABANDONED -> false;
            case ARCHIVED -> next == RUNNING;
        };
    }

    JobState state() {
        return switch (this) {
            case RUNNING -> JobState.RUNNING;
            case LOST, ABANDONED -> JobState.LOST;
            case ENDED, OVERDUE, ARCHIVED -> JobState.ENDED;
        };
    }
}
