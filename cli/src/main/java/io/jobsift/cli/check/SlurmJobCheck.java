package io.jobsift.cli.check;

import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.next.ArrayReport;
import io.jobsift.analysis.next.TaskSummary;
import io.jobsift.cli.common.JobLogs;
import io.jobsift.cli.common.LogFile;
import io.jobsift.cli.common.ReadProgress;
import io.jobsift.config.UserError;
import io.jobsift.ingest.slurm.JobLookup;
import io.jobsift.ingest.slurm.SlurmJob;
import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** {@code check --job}: a job or an array, with its files, steps and state from Slurm's tools. */
record SlurmJobCheck(FileJudge judge) {
    Report check(String id) throws InterruptedException {
        JobLookup.Answer answer;
        try {
            answer = new JobLookup().find(id);
        } catch (IOException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
        ArrayTasks tasks = answer.tasks();
        if (tasks == null) {
            return judge(answer.cluster(), answer.jobs().get(0));
        }
        ReadProgress.turnOff();
        ArrayReport array = new ArrayReport();
        array.expect(tasks);
        InOrder.map(
                answer.jobs().stream()
                        .sorted(Comparator.comparingInt(SlurmJobCheck::index))
                        .toList(),
                task -> TaskSummary.of(index(task), judge(answer.cluster(), task)),
                array::add);
        SlurmJob any = answer.any();
        return array.report(
                new JobId(answer.cluster(), id, any.submitted().toEpochMilli(), 0, any.user()),
                new JobInfo(
                        any.info().name(),
                        List.of(),
                        null,
                        null,
                        null,
                        null,
                        any.info().mailUser(),
                        tasks),
                judge.engine().rulesVersion(),
                true);
    }

    private static int index(JobLookup.Found task) {
        return task.job().task().orElseThrow().index();
    }

    private Report judge(String cluster, JobLookup.Found found) {
        List<LogFile> files = found.logs().stream()
                .map(path -> new LogFile(found.nameOf(path), path, false, null))
                .toList();
        List<Evidence> evidence = List.of();
        List<String> missing = new ArrayList<>(found.missing());
        try {
            JobLogs logs = JobLogs.read(judge.engine(), files);
            evidence = logs.evidence();
            missing.addAll(logs.missing());
        } catch (UserError noneReadable) {
            missing.add(String.valueOf(noneReadable.getMessage()));
        }
        SlurmJob job = found.job();
        return judge.judge(job.jobId(cluster), job.info(), job.ending(), new JobLogs(evidence, missing));
    }
}
