package io.jobsift.schemas;

/** Whether a job's result can be trusted. */
public enum Verdict {
    VALID(0),
    SUSPECT(10),
    INVALID(20),
    UNKNOWN(30);

    private final int exitStatus;

    Verdict(int exitStatus) {
        this.exitStatus = exitStatus;
    }

    public int exitStatus() {
        return exitStatus;
    }
}
