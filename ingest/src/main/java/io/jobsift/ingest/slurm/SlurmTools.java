package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.JobInfo;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Asks {@code squeue}, {@code sacct} and {@code scontrol}. Each question is one request, however many jobs there are. */
public final class SlurmTools implements Scheduler {
    static final List<String> QUEUE = List.of(
            "JobID",
            "ArrayJobID",
            "ArrayTaskID",
            "UserID",
            "UserName",
            "State",
            "SubmitTime",
            "StartTime",
            "EndTime",
            "RestartCnt",
            "exit_code",
            "NodeList",
            "NumCPUs",
            "TimeLimit",
            "BatchFlag",
            "BatchHost",
            "WorkDir",
            "STDOUT",
            "STDERR",
            "Name");
    static final List<String> ACCOUNTING = List.of(
            "JobIDRaw",
            "JobID",
            "UID",
            "User",
            "State",
            "Submit",
            "Start",
            "End",
            "ExitCode",
            "NodeList",
            "NCPUS",
            "Timelimit",
            "WorkDir",
            "JobName");

    /** The name of the cluster that the tools talk to. */
    public String cluster() throws IOException, InterruptedException {
        return ToolRunner.run(List.of("scontrol", "show", "config"))
                .lines()
                .filter(line -> line.startsWith("ClusterName "))
                .map(line -> line.substring(line.indexOf('=') + 1).strip())
                .findFirst()
                .orElseThrow(() -> new IOException("scontrol shows no ClusterName"));
    }

    @Override
    public List<SlurmJob> queue() throws IOException, InterruptedException {
        String separator = DelimitedRows.newSeparator();
        String format = QUEUE.stream().map(column -> column + ":" + separator).collect(Collectors.joining(","));
        return queue(
                ToolRunner.run(List.of("squeue", "--noheader", "--all", "--states=all", "--Format=" + format)),
                separator);
    }

    static List<SlurmJob> queue(String text, String separator) throws IOException {
        List<SlurmJob> jobs = new ArrayList<>();
        for (DelimitedRows.Row row : DelimitedRows.rows(text, separator, QUEUE)) {
            boolean task = SlurmValues.number(row.get("ArrayTaskID")) != null;
            // The controller shows this state for a job that waits to run again.
            String state = row.get("State").equals("REQUEUED") ? "PENDING" : row.get("State");
            jobs.add(new SlurmJob(
                    task ? row.get("ArrayJobID") + "_" + row.get("ArrayTaskID") : row.get("JobID"),
                    row.get("JobID"),
                    requireNonNullElse(SlurmValues.time(row.get("SubmitTime")), Instant.EPOCH),
                    SlurmValues.number(row.get("RestartCnt")),
                    state,
                    SlurmValues.uid(row.get("UserID")),
                    row.get("UserName"),
                    new JobInfo(
                            row.get("Name"),
                            SlurmValues.hosts(row.get("NodeList")),
                            SlurmValues.number(row.get("NumCPUs")),
                            SlurmValues.seconds(row.get("TimeLimit")),
                            SlurmValues.time(row.get("StartTime"))),
                    new SlurmJob.Output(
                            !row.get("BatchFlag").equals("0"),
                            row.get("BatchHost"),
                            row.get("WorkDir"),
                            pattern(row.get("STDOUT")),
                            pattern(row.get("STDERR"))),
                    SlurmValues.ending(state, row.get("exit_code"), row.get("EndTime"))));
        }
        return jobs;
    }

    private static String pattern(String shown) {
        return shown.equals("N/A") || shown.equals("(null)") ? "" : shown;
    }

    @Override
    public List<SlurmJob> endedSince(Instant time) throws IOException, InterruptedException {
        String separator = DelimitedRows.newSeparator();
        long seconds = Math.max(1, Duration.between(time, Instant.now()).toSeconds());
        String text = ToolRunner.run(List.of(
                "sacct",
                "--noheader",
                "--allusers",
                "--allocations",
                "--duplicates",
                "--parsable",
                "--delimiter=" + separator,
                "--starttime=now-" + seconds,
                "--endtime=now",
                "--format=" + String.join(",", ACCOUNTING)));
        return accounting(text, separator);
    }

    static List<SlurmJob> accounting(String text, String separator) throws IOException {
        List<SlurmJob> jobs = new ArrayList<>();
        for (DelimitedRows.Row row : DelimitedRows.rows(text, separator, ACCOUNTING)) {
            String state = row.get("State").replaceFirst(" by .*", "");
            List<String> hosts = SlurmValues.hosts(row.get("NodeList"));
            jobs.add(new SlurmJob(
                    row.get("JobID").matches("\\d+_\\d+") ? row.get("JobID") : row.get("JobIDRaw"),
                    row.get("JobIDRaw"),
                    requireNonNullElse(SlurmValues.time(row.get("Submit")), Instant.EPOCH),
                    null,
                    state,
                    SlurmValues.uid(row.get("UID")),
                    row.get("User"),
                    new JobInfo(
                            row.get("JobName"),
                            hosts,
                            SlurmValues.number(row.get("NCPUS")),
                            SlurmValues.seconds(row.get("Timelimit")),
                            SlurmValues.time(row.get("Start"))),
                    new SlurmJob.Output(true, hosts.isEmpty() ? "" : hosts.get(0), row.get("WorkDir"), "", ""),
                    SlurmValues.ending(state, row.get("ExitCode"), row.get("End"))));
        }
        return jobs.stream().filter(job -> job.ending() != null).toList();
    }
}
