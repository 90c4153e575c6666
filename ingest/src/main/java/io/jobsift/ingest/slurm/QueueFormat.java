package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.List;

/** Reads what {@code squeue} prints. */
final class QueueFormat {
    static final List<String> COLUMNS = List.of(
            "JobID",
            "ArrayJobID",
            "ArrayTaskID",
            "HetJobID",
            "UserID",
            "UserName",
            "State",
            "SubmitTime",
            "StartTime",
            "EndTime",
            "RestartCnt",
            "exit_code",
            "DerivedEC",
            "NodeList",
            "NumCPUs",
            "tres-alloc",
            "TimeLimit",
            "BatchFlag",
            "BatchHost",
            "WorkDir",
            "STDOUT",
            "STDERR",
            "Comment",
            "Name");

    private QueueFormat() {}

    static SlurmJob parse(DelimitedRows.Row row) {
        boolean task = SlurmValues.number(row.get("ArrayTaskID")) != null;
        String leader = SlurmValues.number(row.get("HetJobID")) == null ? row.get("JobID") : row.get("HetJobID");
        SchedulerState shown = SlurmValues.state(row.get("State"));
        // The controller shows this state for a job that waits to run again.
        SchedulerState state =
                shown.kind() == SchedulerState.Kind.REQUEUED ? SchedulerState.Kind.PENDING.state() : shown;
        return new SlurmJob(
                task ? row.get("ArrayJobID") + "_" + row.get("ArrayTaskID") : leader,
                row.get("JobID"),
                requireNonNullElse(SlurmValues.time(row.get("SubmitTime")), Instant.EPOCH),
                SlurmValues.number(row.get("RestartCnt")),
                state,
                SlurmValues.uid(row.get("UserID")),
                row.get("UserName"),
                SlurmValues.info(
                        row.get("Name"),
                        SlurmValues.hosts(row.get("NodeList")),
                        row.get("NumCPUs"),
                        row.get("TimeLimit"),
                        row.get("StartTime"),
                        row.get("tres-alloc"),
                        task ? null : SlurmValues.tasks(row.get("ArrayTaskID"))),
                JobOutput.of(
                        !row.get("BatchFlag").equals("0"),
                        row.get("BatchHost"),
                        row.get("WorkDir"),
                        SlurmValues.text(row.get("STDOUT")),
                        SlurmValues.text(row.get("STDERR")),
                        SlurmValues.text(row.get("Comment")),
                        row.get("SLUID")),
                SlurmValues.ending(state, row.get("exit_code"), row.get("DerivedEC"), row.get("EndTime")));
    }
}
