package io.jobsift.ingest.slurm;

import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One job's part of a file that other jobs may write to as well: the bytes that were written while it ran. */
final class FileShare {
    private static final int MOST_NAMED = 3;

    private final ClusterOutputs outputs;
    private final Set<String> overlapping = new TreeSet<>();
    private OutputFile file;
    private List<ClusterOutputs.Writer> rivals = List.of();
    private boolean observed;
    private long limit = Long.MAX_VALUE;
    private long overlapFrom = Long.MAX_VALUE;
    private long overlapTo;

    FileShare(ClusterOutputs outputs, OutputFile file) {
        this.outputs = outputs;
        this.file = file;
    }

    OutputFile file() {
        return file;
    }

    /** The offset from which the bytes may be a later job's. */
    long limit() {
        return limit;
    }

    void observe(FileAccess access, Instant now) {
        if (!file.exclusive()) {
            observed = history().observe(access, now, !rivals.isEmpty());
        }
    }

    private SizeHistory history() {
        return outputs.history(file.path());
    }

    /** Takes what a round has shown. The job was still running at {@code shown} unless it has an ending. */
    void update(SlurmJob job, OutputFile now, Instant shown) {
        file = now;
        rivals = outputs.rivals(job, file).toList();
        List<SlurmJob> later = rivals.stream()
                .map(ClusterOutputs.Writer::job)
                .filter(rival ->
                        rival.ending() == null || RunTime.lastWrite(rival).isAfter(RunTime.lastWrite(job)))
                .toList();
        if (later.isEmpty() || !observed) {
            limit = Long.MAX_VALUE;
        } else if (job.ending() == null) {
            // It may end at any moment, and Slurm would tell only in the next round.
            limit = history().sizeBefore(shown);
        } else {
            limit = later.stream()
                    // One that was still waiting may have started since.
                    .map(rival -> rival.hasRun() ? rival.started() : shown)
                    .min(Comparator.naturalOrder())
                    .map(next -> Math.max(history().sizeBefore(next), history().sizeAfter(RunTime.lastWrite(job))))
                    .orElseThrow();
        }
    }

    /** Whether a job that began after this one's end may have emptied the file, so that its content is that job's. */
    boolean isTakenOver(SlurmJob job) {
        Instant ended = job.ended();
        return ended != null
                && rivals.stream()
                        .anyMatch(rival -> rival.job().hasRun()
                                && !rival.job().started().isBefore(ended)
                                && RunTime.lastWrite(rival.job()).compareTo(RunTime.lastWrite(job)) >= 0
                                && !keeps(rival.job(), rival.file()));
    }

    /** Whether the bytes from before a job's start are still in the file. */
    private boolean keeps(SlurmJob job, OutputFile as) {
        return as.mode() == WriteMode.APPENDS
                || (as.mode() == WriteMode.UNKNOWN && history().reachesBack(job.started()));
    }

    /** The first bytes of the file, which were there before the job began. */
    Fingerprint earlierBytes(SlurmJob job, OpenFile open) throws IOException {
        if (file.exclusive() || file.mode() == WriteMode.TRUNCATES) {
            return Fingerprint.EMPTY;
        }
        Optional<SizeHistory.Sample> before = history().before(job.started());
        return before.isPresent() && before.get().isPrefixOf(open)
                ? Fingerprint.of(open, before.get().size())
                : Fingerprint.EMPTY;
    }

    /** Notes which of the job's bytes another job may have written. */
    void findOverlap(SlurmJob job) {
        for (ClusterOutputs.Writer rival : rivals) {
            boolean first = job.started().isBefore(rival.job().started());
            SlurmJob earlier = first ? job : rival.job();
            SlurmJob later = first ? rival.job() : job;
            Instant handover = earlier.ended();
            boolean inTurn = handover != null && !later.started().isBefore(handover);
            if (!rival.job().hasRun() || (inTurn && !keeps(later, first ? rival.file() : file))) {
                continue;
            }
            Instant lastShared = Collections.min(List.of(RunTime.lastWrite(earlier), RunTime.lastWrite(later)));
            long from = history().sizeBefore(later.started());
            long to = history().sizeAfter(lastShared);
            if (to > from) {
                overlapping.add(rival.job().id());
                overlapFrom = Math.min(overlapFrom, from);
                overlapTo = Math.max(overlapTo, to);
            }
        }
    }

    /** A script that appends to a file with {@code >>} shares it on purpose, and loses nothing by that. */
    Optional<String> overlapNote() {
        if (overlapping.isEmpty()
                || (file.basis() == OutputFile.Basis.REDIRECTED && file.mode() == WriteMode.APPENDS)) {
            return Optional.empty();
        }
        String jobs = overlapping.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (overlapping.size() > MOST_NAMED ? " and others" : "");
        return Optional.of(String.format(
                Locale.ROOT,
                "%s is shared with job %s. Bytes %d to %d of it overlap, and may be from either. Put %%j into its name.",
                file.path(),
                jobs,
                overlapFrom,
                overlapTo));
    }
}
