package io.jobsift.cli.check;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.cli.common.JobLogs;
import io.jobsift.cli.common.LogFile;
import io.jobsift.ingest.slurm.SlurmJob;
import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Judges jobs from their files. It is thread-safe.
 *
 * @param exitCode of every job; without it, Slurm's accounting or the log tells
 */
record FileJudge(
        Engine engine,
        @Nullable Baseline baseline,
        @Nullable Integer exitCode) {
    Report oneJob(String name, List<LogFile> files) {
        return judge(name, files, JobLogs.read(engine, files));
    }

    /**
     * One job, unless it is a single archive: that holds jobs as a folder does.
     *
     * @param arrays a task is named by its id, such as {@code 77_3}, and not after its file
     */
    List<Report> eachJob(List<LogFile> files, boolean arrays) {
        JobLogs logs = JobLogs.read(engine, files);
        List<Evidence> all = logs.evidence();
        List<List<Evidence>> jobs = files.size() > 1
                ? List.of(all)
                : arrays ? JobGroups.withTasks(all, Evidence::source) : JobGroups.of(all, Evidence::source);
        return jobs.stream()
                .map(job -> judge(name(job.get(0).source(), arrays), files, new JobLogs(job, logs.missing())))
                .toList();
    }

    private static String name(String source, boolean arrays) {
        return TaskFiles.of(source).filter(_task -> arrays).map(ArrayTask::job).orElse(source);
    }

    private Report judge(String name, List<LogFile> files, JobLogs logs) {
        Optional<SlurmJob> entry =
                exitCode == null ? Accounting.lookUp(files, ArrayTask.of(name).map(ArrayTask::job)) : Optional.empty();
        JobId id = new JobId("local", name.substring(Math.max(0, name.length() - JobId.LONGEST_NAME)), 0, 0, null);
        Ending ending = entry.isPresent() ? entry.get().ending() : Ending.ofExitCode(exitCode);
        return judge(id, entry.map(SlurmJob::info).orElse(JobInfo.NONE), ending, logs);
    }

    /** @param ending null while the job runs */
    Report judge(JobId id, JobInfo info, @Nullable Ending ending, JobLogs logs) {
        boolean over = ending != null;
        JobFacts facts = new JobFacts(
                id,
                info,
                over ? JobState.ENDED : JobState.RUNNING,
                over,
                ending,
                logs.missing().stream().<Missing>map(Missing.Unread::new).toList(),
                baseline,
                List.of());
        return engine.judge(facts, logs.evidence());
    }
}
