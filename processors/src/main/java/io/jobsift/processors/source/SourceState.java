package io.jobsift.processors.source;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.processors.message.Coverage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;

/** What stage one stores of a source besides its reader. Times are Kafka's, in epoch milliseconds. */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class SourceState {
    final JobId job;
    final Source source;
    Coverage reach = Coverage.NONE;
    long lines;
    long heard;
    /** Of the last chunk, since the epoch. */
    long minute;
    /** From the shipper's clock to Kafka's, for the first chunk. */
    long delay;
    /** How many shipments wait for the bytes before them, and since when. */
    int early;

    long earlySince;

    SourceState(@JsonProperty("job") JobId job, @JsonProperty("source") Source source) {
        this.job = job;
        this.source = source;
    }
}
