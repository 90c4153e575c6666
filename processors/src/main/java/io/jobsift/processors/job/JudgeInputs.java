package io.jobsift.processors.job;

import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a job is judged on, besides its {@link TrackedJob} and its {@link SourceLedger}. Entries are under the job's key. */
final class JudgeInputs {
    final Table<JobInfo> infos;
    final Table<Baseline> givenBaselines;
    final Table<Baseline> defaultBaselines;
    final Table<Decision> decisions;
    /** By address, how many records were unreadable. It can come before anything else is known of the job. */
    final Table<Long> unreadable;

    private final Table<byte[]> evidence;

    JudgeInputs(Task task) {
        infos = task.table("info", JobInfo.class);
        givenBaselines = task.table("given-baseline", Baseline.class);
        defaultBaselines = task.table("default-baseline", Baseline.class);
        decisions = task.table("decision", Decision.class);
        unreadable = task.table("unreadable", Long.class);
        evidence = task.table("evidence", byte[].class);
    }

    JobInfo info(TrackedJob job) {
        return infos.get(job.key).orElse(JobInfo.NONE);
    }

    Optional<Baseline> baseline(TrackedJob job) {
        return givenBaselines.get(job.key).or(() -> defaultBaselines.get(job.key));
    }

    void putEvidence(TrackedJob job, Source source, byte[] bytes) {
        evidence.put(job.key + "/source/" + source.id(), bytes);
    }

    /** Returns whether it is news. */
    boolean putHostEvidence(TrackedJob job, String host, byte @Nullable [] bytes) {
        String key = job.key + "/host/" + host;
        if (Arrays.equals(evidence.get(key).orElse(null), bytes)) {
            return false;
        }
        if (bytes == null) {
            evidence.remove(key);
        } else {
            evidence.put(key, bytes);
        }
        return true;
    }

    /** As much of the evidence as fits {@code mostBytes}. */
    Gathered evidence(TrackedJob job, long mostBytes) {
        List<Evidence> all = new ArrayList<>();
        long[] room = {mostBytes};
        evidence.scan(
                job.key + "/", (key, bytes) -> (room[0] -= bytes.length) >= 0 && all.add(Evidence.fromBytes(bytes)));
        return new Gathered(all, room[0] >= 0);
    }

    void forget(String jobKey) {
        List.of(infos, givenBaselines, defaultBaselines, decisions).forEach(table -> table.remove(jobKey));
        evidence.removeAll(jobKey + "/");
    }

    record Gathered(List<Evidence> evidence, boolean complete) {}
}
