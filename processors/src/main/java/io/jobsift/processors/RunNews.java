package io.jobsift.processors;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.jobsift.schemas.Baseline;

/** What the baseline stage is told of a series of runs, on {@link Topic#BY_NAME}. Jobs go by their keys. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = RunNews.Wanted.class, name = "wanted"),
    @JsonSubTypes.Type(value = RunNews.Valid.class, name = "valid"),
    @JsonSubTypes.Type(value = RunNews.Withdrawn.class, name = "withdrawn")
})
sealed interface RunNews {
    /** A job has started and wants its baseline. */
    record Wanted(String job) implements RunNews {}

    record Valid(String job, long ended, Baseline baseline) implements RunNews {}

    /** The job is not VALID after all. */
    record Withdrawn(String job) implements RunNews {}
}
