package io.jobsift.processors.job;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.processors.message.TaskUpdate;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Topic;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a job and publishes the report, if it differs from the last. */
public final class ReportPublisher {

    static final int FATAL = 2;

    private static final long MOST_EVIDENCE_BYTES = 64L << 20;

    private final Task task;
    private final SourceLedger ledger;
    private final JudgeInputs inputs;
    private final Lookups lookups;
    private final ReportListener listener;

    ReportPublisher(Task task, SourceLedger ledger, JudgeInputs inputs, ReportListener listener) {
        this.task = task;
        this.ledger = ledger;
        this.inputs = inputs;
        this.lookups = new Lookups(task);
        this.listener = listener;
    }

    /** How bad one source looks on its own. That is cheap to ask however many sources the job has. */
    int alarm(TrackedJob job, byte[] evidence) {
        JobFacts running =
                new JobFacts(job.id, JobInfo.NONE, JobState.RUNNING, false, null, List.of(), null, List.of());
        return alarm(task.engine().judge(running, List.of(Evidence.fromBytes(evidence))));
    }

    void publish(TrackedJob job) {
        job.publishedAt = task.now();
        task.attempt(() -> judge(job)).ifPresent(failure -> {
            List<Missing> missing = List.of(new Missing.Judgement(Text.cut(failure.toString(), 300)));
            send(job, task.engine().judge(facts(job, JobInfo.NONE, missing, null), List.of()));
        });
    }

    private void judge(TrackedJob job) {
        Optional<Decision> decision = inputs.decisions.get(job.key);
        if (job.phase() == Phase.ARCHIVED && decision.isPresent()) {
            // The job's state has expired, and all that is left is the report that the person saw.
            send(job, decision.get().report());
            return;
        }
        JudgeInputs.Gathered gathered = inputs.evidence(job, MOST_EVIDENCE_BYTES);
        List<Missing> missing = missing(job);
        if (!gathered.complete()) {
            task.meters().overflow("evidence");
            missing.add(new Missing.EvidenceOverCap(MOST_EVIDENCE_BYTES >> 20));
        }
        JobInfo info = inputs.info(job);
        Report report = task.engine()
                .judge(facts(job, info, missing, inputs.baseline(job).orElse(null)), gathered.evidence());
        job.counter = OutputCadence.Counter.of(report.progress());
        send(job, report).ifPresent(sent -> task.attempt(() -> lookups.offerBaseline(job, sent, gathered.evidence())));
    }

    private List<Missing> missing(TrackedJob job) {
        List<Missing> missing = new ArrayList<>();
        job.missing.forEach(words -> missing.add(new Missing.Unread(words)));
        missing.addAll(ledger.missing(job, job.phase() != Phase.RUNNING && job.phase() != Phase.LOST));
        inputs.unreadable.get(job.id.address()).ifPresent(count -> missing.add(new Missing.DeadLetters(count)));
        if (job.ended > 0 && job.awaitsScheduler()) {
            missing.add(new Missing.SchedulerEnding());
        }
        if (job.ended > 0 && job.unanswered > 0) {
            missing.add(new Missing.Lookups());
        }
        if (job.phase().state() == JobState.LOST) {
            missing.add(new Missing.Heartbeats(Instant.ofEpochSecond(job.heard / 1000)));
        }
        return missing;
    }

    private static JobFacts facts(TrackedJob job, JobInfo info, List<Missing> missing, @Nullable Baseline baseline) {
        List<Finding> observed =
                job.rhythm.finding(job.outcome(), job.ended).stream().toList();
        return new JobFacts(
                job.id, info, job.phase().state(), job.finished(), job.outcome(), missing, baseline, observed);
    }

    private Optional<Report> send(TrackedJob job, Report judged) {
        Decision decision = inputs.decisions.get(job.key).orElse(null);
        String hash = Ids.of(Json.text(judged.published(0, timing(job, 0), decision)));
        if (hash.equals(job.publishedHash)) {
            return Optional.empty();
        }
        Report report = judged.published(job.revision + 1, timing(job, job.updated), decision);
        task.send(Topic.JOBS, job.key, Json.bytes(report), job.updated);
        TaskUpdate.send(task, report, job.updated);
        job.revision++;
        job.publishedHash = hash;
        job.publishedAlarm = alarm(report);
        job.publishedFinal = report.isFinal();
        if (!job.rejudged) {
            task.attempt(() -> listener.published(report));
        }
        return Optional.of(report);
    }

    private static Timing timing(TrackedJob job, long updated) {
        return new Timing(
                Instant.ofEpochMilli(job.seen),
                Instant.ofEpochMilli(updated),
                job.ended == 0 ? null : Instant.ofEpochMilli(job.ended),
                job.lastOutput == 0 ? null : Instant.ofEpochMilli(job.lastOutput));
    }

    private static int alarm(Report report) {
        return switch (report.computedVerdict()) {
            case INVALID -> FATAL;
            case SUSPECT -> 1;
            case VALID, UNKNOWN -> 0;
        };
    }
}
