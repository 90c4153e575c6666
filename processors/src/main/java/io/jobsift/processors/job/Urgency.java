package io.jobsift.processors.job;

/** How soon a change of a job must show in its report. */
enum Urgency {
    NONE,

    /** With the next report that the throttle allows. */
    LATER,

    /** The same, unless someone may be waiting for this report. */
    SOON,

    NOW;

    static Urgency soonIf(boolean news) {
        return news ? SOON : NONE;
    }
}
