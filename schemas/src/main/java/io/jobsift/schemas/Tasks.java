package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an array's report says of its tasks.
 *
 * @param total those with a report, and those that only the scheduler knows of
 * @param unfinished how many are pending, run, or have no final report
 * @param counts a task without a report is UNKNOWN
 * @param groups by cause, the worst and largest first
 * @param rerun every task that is not VALID
 * @param outliers tasks with no cause that differ from their peers
 */
public record Tasks(
        int total, int unfinished, Counts counts, List<Group> groups, ArrayTasks rerun, List<Outliers> outliers) {
    public Tasks {
        groups = List.copyOf(groups);
        outliers = List.copyOf(outliers);
    }

    public record Counts(
            @JsonProperty("VALID") int valid,
            @JsonProperty("SUSPECT") int suspect,
            @JsonProperty("INVALID") int invalid,
            @JsonProperty("UNKNOWN") int unknown) {}

    /**
     * The tasks that share a cause.
     *
     * @param verdict the worst of theirs
     * @param tasks null if the lists of all groups are too long for one report
     */
    public record Group(
            Verdict verdict,
            CauseKind kind,
            String title,
            @Nullable Action action,
            int count,
            @Nullable ArrayTasks tasks,
            Example example) {}

    /** One task of a group: its id, the key of its report, and what that says. */
    public record Example(String job, String key, String summary, Finding cause) {}

    /**
     * @param text the difference, in a sentence
     * @param tasks null as in a group
     */
    public record Outliers(String text, int count, @Nullable ArrayTasks tasks) {}
}
