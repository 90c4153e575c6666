package io.jobsift.ingest.tail;

/** What the pipeline has been told of a source. */
enum SourceStatus {
    /** This process has not announced it yet. */
    UNANNOUNCED,
    OPEN,
    CLOSED
}
