package io.jobsift.processors.message;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.jobsift.schemas.Baseline;

/** What the baseline stage is told of a series of runs, on {@link Topic#BY_NAME}. Jobs go by their {@link Routes}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = BaselineUpdate.Wanted.class, name = "wanted"),
    @JsonSubTypes.Type(value = BaselineUpdate.Valid.class, name = "valid"),
    @JsonSubTypes.Type(value = BaselineUpdate.Withdrawn.class, name = "withdrawn")
})
public sealed interface BaselineUpdate {
    /** A job has started and wants its baseline. */
    record Wanted(String job) implements BaselineUpdate {}

    record Valid(String job, long ended, Baseline baseline) implements BaselineUpdate {}

    /** The job is not VALID after all. */
    record Withdrawn(String job) implements BaselineUpdate {}
}
