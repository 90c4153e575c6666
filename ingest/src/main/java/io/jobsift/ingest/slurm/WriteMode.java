package io.jobsift.ingest.slurm;

/** What a job does to an older file of the same name. */
public enum WriteMode {
    APPENDS,
    TRUNCATES,
    UNKNOWN
}
