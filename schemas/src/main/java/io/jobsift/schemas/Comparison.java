package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job against its baseline.
 *
 * @param slowdown the baseline's pace over this job's; null unless both show timed progress
 * @param projectedSeconds how long the whole job takes at its pace
 */
public record Comparison(
        String baseline,
        @Nullable Double slowdown,
        @Nullable Double projectedSeconds,
        @JsonProperty("new") List<String> added,
        List<String> gone,
        @Nullable Progress baselineProgress) {
    public Comparison {
        added = List.copyOf(added);
        gone = List.copyOf(gone);
    }
}
