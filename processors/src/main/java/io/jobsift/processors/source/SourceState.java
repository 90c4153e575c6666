package io.jobsift.processors.source;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.processors.message.Coverage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;

/**
 * What stage one stores of a source besides its reader's snapshot and its tail. It is not written for each chunk, so
 * the tail may go beyond it. Times are Kafka's unless noted, in epoch milliseconds.
 */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class SourceState {
    final JobId job;
    final Source source;
    Coverage reach = Coverage.NONE;
    long heard;

    /** When it was first heard of; 0 if version 1 began it. */
    long seen;

    /** Of the last chunk, since the epoch. */
    long minute;

    /** From the shipper's clock to Kafka's, for the first chunk. */
    long delay;

    /** How many shipments wait for the bytes before them, and since when. */
    int early;

    long earlySince;

    /** How many chunks of the tail have been passed on to be stored, and how many to be counted. */
    int logged;

    int counted;

    /** The version of the findings in the last evidence, and by the wall clock when it last changed. */
    long findings;

    long findingsSent;

    /** By the wall clock, from when ordinary lines lead to new evidence. */
    long checkpointDue;

    SourceState(@JsonProperty("job") JobId job, @JsonProperty("source") Source source) {
        this.job = job;
        this.source = source;
    }
}
