package io.jobsift.ingest.follow;

import static java.util.Objects.requireNonNull;

import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.file.Rotation;
import io.jobsift.ingest.tail.JobFiles;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.ingest.tail.StreamOpener;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A job that {@code ship} was given. It decides which attempt new bytes belong to, so that they neither vanish as
 * repeats nor inherit a verdict that they have not earned.
 */
public final class NamedJob implements AutoCloseable {
    private final Shipper shipper;
    private final JobName name;
    private final JobTraits traits;
    private final FileAccess access;
    private final CheckpointStore checkpoints;
    private JobFiles files;
    private long lengthAtEnd;
    private boolean gainedFile;
    private boolean following = true;

    public NamedJob(Shipper shipper, JobName name, JobTraits traits, FileAccess access) throws IOException {
        this.shipper = shipper;
        this.name = name;
        this.traits = traits;
        this.access = access;
        this.checkpoints = name.checkpoints(shipper.home());
        JobId first = name.first(shipper.clock().instant());
        JobId job = name.attempt() != null
                ? first
                : checkpoints
                        .latest()
                        .map(last -> last.piped() ? CheckpointStore.after(last.job(), first) : last.job())
                        .orElse(first);
        this.files = JobFiles.open(shipper, checkpoints, job, traits, access);
        this.lengthAtEnd = files.length();
    }

    public JobId job() {
        return files.job();
    }

    public void watch(NamedFile file) {
        files.watch(file);
    }

    JobFiles files() {
        return files;
    }

    /** One round of following. Returns whether anything had changed. */
    boolean poll() throws IOException {
        boolean changed = files.poll();
        return admitNewcomers() || changed;
    }

    /**
     * Sends the watched files as they are now, and the streams.
     *
     * @return the number of new bytes
     */
    public long sendAll(Map<NamedFile, StreamOpener> streams, Duration patience) throws IOException {
        following = false;
        files.readOnce();
        files.catchUp(patience);
        if (files.ending() != null) {
            considerRerun(streams.keySet().stream()
                    .filter(log -> !files.hasStreamed(log.path()))
                    .toList());
        }
        admitNewcomers();
        files.catchUp(patience);
        for (Map.Entry<NamedFile, StreamOpener> stream : streams.entrySet()) {
            files.send(stream.getKey(), stream.getValue(), patience);
        }
        return files.length() - lengthAtEnd;
    }

    private boolean admitNewcomers() throws IOException {
        List<NamedFile> newcomers = files.newcomers();
        if (newcomers.isEmpty()) {
            return false;
        }
        files.refresh();
        if (files.ending() != null) {
            // Rotating a finished job's log leaves an empty file, which is no new run.
            newcomers = newcomers.stream()
                    .filter(log -> !following || log.path().toFile().length() > 0)
                    .toList();
            if (considerRerun(newcomers)) {
                newcomers = files.newcomers();
            }
        }
        boolean admitted = false;
        for (NamedFile log : newcomers) {
            admitted |= files.admit(log);
        }
        return admitted;
    }

    /** Once a job has ended, new content at a known path is the next attempt, and another file is late evidence. */
    private boolean considerRerun(List<NamedFile> newcomers) throws IOException {
        Optional<NamedFile> rewritten =
                newcomers.stream().filter(log -> files.knows(log.path())).findFirst();
        if (rewritten.isEmpty() || name.attempt() != null) {
            if (!newcomers.isEmpty()) {
                gainedFile = true;
                shipper.notices()
                        .accept("Job " + name.job() + " had ended; "
                                + newcomers.get(0).name() + " joins its attempt " + job().attempt()
                                + ". If this is a new run, pass --attempt " + (job().attempt() + 1) + ".");
            }
            return false;
        }
        JobFiles old = files;
        if (old.hasOpenSources()) {
            old.end(requireNonNull(old.ending()));
        }
        old.close();
        JobId next = CheckpointStore.after(old.job(), name.first(shipper.clock().instant()));
        files = JobFiles.open(shipper, checkpoints, next, traits, access);
        if (!following) {
            files.readOnce();
        }
        old.watched().stream()
                .filter(log -> Rotation.original(log.path()).filter(old::knows).isEmpty() || old.knows(log.path()))
                .forEach(files::watch);
        lengthAtEnd = 0;
        gainedFile = false;
        shipper.notices()
                .accept("Job " + name.job() + " had ended and "
                        + rewritten.get().name() + " has new content, so this is attempt " + next.attempt() + ".");
        return true;
    }

    /** Closes the sources; a later call resumes them. */
    public void pause() {
        files.pause();
    }

    /** Ends the job. Without an exit code, one that was given earlier stands, but does not vouch for later bytes. */
    public void end(@Nullable Integer exitCode) {
        Ending earlier = files.ending();
        Integer code = exitCode;
        if (earlier != null && exitCode == null) {
            code = earlier.exitCode();
            if (gainedFile || (files.length() > lengthAtEnd && Objects.equals(code, 0))) {
                files.miss("More output came after the job had ended, with no exit status to vouch for it.");
            }
        }
        Instant now = shipper.clock().instant();
        // A signal leaves no last words, so the files do not show when it came.
        boolean justKilled = earlier == null && Ending.ofExitCode(code).tellsOfSignal();
        Instant time =
                justKilled ? now : files.lastWritten().filter(now::isAfter).orElse(now);
        files.end(new Ending(code, null, null, time));
        lengthAtEnd = files.length();
        gainedFile = false;
    }

    @Override
    public void close() {
        files.close();
    }
}
