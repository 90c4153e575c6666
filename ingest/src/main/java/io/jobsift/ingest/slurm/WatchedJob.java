package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNull;

import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.file.Rotation;
import io.jobsift.ingest.logs.Unpacker;
import io.jobsift.ingest.tail.JobFiles;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.ingest.tail.PollScheduler;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One attempt of a Slurm job, from the first sight of it until its files are read to the end. */
final class WatchedJob implements PollScheduler.Item, AutoCloseable {
    private static final int MOST_LAST_POLLS = 20;

    private enum Phase {
        /** It is known from before a restart, and its files may be a later attempt's by now. */
        UNCONFIRMED,
        RUNNING,
        /** It has ended, and the rest of its files is being read. */
        ENDING,
        /** It has ended, and its files are no longer its own. */
        SUPERSEDED
    }

    private final Shipper shipper;
    private final CheckpointStore checkpoints;
    private final ClusterOutputs outputs;
    private final OwnedFiles access;
    private final JobFiles files;
    private final Map<Path, FileShare> shares = new LinkedHashMap<>();

    /** Files that are named like logs and are none, such as {@code a.out}. */
    private final Set<Path> binary = new HashSet<>();

    private SlurmJob job;
    private Phase phase = Phase.UNCONFIRMED;
    private int lastPolls;

    WatchedJob(Shipper shipper, CheckpointStore checkpoints, ClusterOutputs outputs, JobId id, SlurmJob job)
            throws IOException {
        this.shipper = shipper;
        this.checkpoints = checkpoints;
        this.outputs = outputs;
        this.job = job;
        this.access = outputs.access(job);
        this.files = JobFiles.open(shipper, checkpoints, id, new JobTraits(job.info(), null, null), access);
    }

    SlurmJob job() {
        return job;
    }

    JobFiles jobFiles() {
        return files;
    }

    boolean isEnding() {
        return phase == Phase.ENDING || phase == Phase.SUPERSEDED;
    }

    boolean isOver() {
        return files.ending() != null;
    }

    /** Slurm has just shown this attempt alive, so new content in its files is its own and not a later attempt's. */
    void stillRuns(SlurmJob now, Instant shown) {
        phase = Phase.RUNNING;
        take(now, shown);
        files.poll();
        admit(true);
        findOverlaps();
    }

    /**
     * @param last the fullest record of the attempt, with its ending
     * @param superseded a later attempt has started, and writes to the same files
     */
    void ended(SlurmJob last, boolean superseded, Instant shown) {
        take(last, shown);
        boolean reused = shares.values().stream()
                .anyMatch(share ->
                        share.file().basis() == OutputFile.Basis.DECLARED && written(share) == RunTime.Written.AFTER);
        phase = superseded || reused ? Phase.SUPERSEDED : Phase.ENDING;
        if (phase == Phase.ENDING) {
            files.distrustCaches();
        } else {
            files.miss("A later run wrote to the job's output before it was read to the end.");
        }
    }

    private void take(SlurmJob now, Instant shown) {
        // What was learnt from the controller stays when only the hook or accounting is left.
        boolean knowsLess = now.restarts() == null && job.restarts() != null;
        JobOutput output = knowsLess ? job.output() : now.output();
        if (output.script().equals(BatchScript.UNKNOWN)) {
            output = output.with(output.hostName(), job.output().script());
        }
        job = (knowsLess ? job.with(now.state(), now.ending()) : now)
                .with(knowsLess ? now.info().updatedBy(job.info()) : job.info().updatedBy(now.info()), output);
        files.describe(job.info());
        List<OutputFile> found = outputs.of(job);
        Set<Path> paths = found.stream().map(OutputFile::path).collect(Collectors.toSet());
        shares.keySet().removeIf(path -> !paths.contains(path) && !files.knows(path));
        for (OutputFile file : found) {
            FileShare share = shares.computeIfAbsent(file.path(), _path -> new FileShare(outputs, file));
            share.observe(access, shipper.clock().instant());
            share.update(job, file, shown);
            files.limit(file.path(), share.limit());
        }
    }

    void miss(String note) {
        files.miss(note);
    }

    @Override
    public int files() {
        return files.sources();
    }

    /** Which job wrote a file's bytes is told by the history of its size, and only a poll adds to that. */
    @Override
    public boolean looksUnchanged() {
        return false;
    }

    @Override
    public boolean poll() {
        return switch (phase) {
            case UNCONFIRMED -> false;
            case RUNNING -> {
                observe();
                boolean changed = files.poll();
                yield admit(false) || changed;
            }
            case ENDING -> readOn() || end();
            case SUPERSEDED -> end();
        };
    }

    @Override
    public boolean pollActive() {
        if (phase != Phase.RUNNING) {
            return poll();
        }
        observe();
        return files.pollActive();
    }

    private void observe() {
        for (FileShare share : shares.values()) {
            if (share.file().isCertain() || files.knows(share.file().path())) {
                share.observe(access, shipper.clock().instant());
            }
        }
    }

    /** Returns whether there is more to read. */
    private boolean readOn() {
        long before = files.length();
        files.poll();
        admit(true);
        lastPolls = files.length() > before || !shipper.spool().hasRoomForFlood() ? 0 : lastPolls + 1;
        if (files.isBehind() && lastPolls < MOST_LAST_POLLS) {
            return true;
        }
        findOverlaps();
        noteUnread();
        return false;
    }

    private boolean end() {
        if (!isOver()) {
            shares.values().forEach(share -> share.overlapNote().ifPresent(files::miss));
            files.end(ending());
        }
        return false;
    }

    /** Slurm never resets the worst status of a job's steps, so a requeue leaves its own signal there. */
    private Ending ending() {
        Ending ending = requireNonNull(job.ending());
        List<FailedStep> own = ending.failedSteps().stream()
                .filter(step -> step.id() != null
                        || files.job().attempt() == 0
                        || !new ExitStatus(step.exitCode(), step.signal(), false).isStop())
                .toList();
        return ending.withSteps(own, ending.peakMemoryBytes());
    }

    private RunTime.Written written(FileShare share) {
        return RunTime.of(job, share.file(), access);
    }

    /** Slurm shows a job as running before it empties the output file, so what is older than the start is not read. */
    private boolean admit(boolean confirmed) {
        for (FileShare share : shares.values()) {
            Path path = share.file().path();
            if (confirmed && (share.file().isPromised() || files.knows(path) || isLog(share))) {
                files.watch(NamedFile.of(path));
            }
        }
        boolean admitted = false;
        for (NamedFile file : files.newcomers()) {
            FileShare share = shares.get(file.path());
            if (share == null) {
                // Rotation left it beside one of the job's files, or the job's file has turned out to have another
                // name.
                admitted |= confirmed && Rotation.original(file.path()).isPresent() && files.admit(file);
            } else if ((confirmed || !files.knows(file.path()))
                    && written(share) == RunTime.Written.DURING
                    && !share.isTakenOver(job)) {
                admitted |= files.admit(file, open -> earlierBytes(share, open), share.limit());
            }
        }
        return admitted;
    }

    /** A compressed file is whole only once the job has ended. One that cannot be read counts, and is reported. */
    private boolean isLog(FileShare share) {
        Path path = share.file().path();
        if (binary.contains(path)
                || written(share) != RunTime.Written.DURING
                || (Rotation.isCompressed(path) && !isEnding())) {
            return false;
        }
        try (OpenFile file = access.open(path)) {
            if (Unpacker.isBinary(file.stream())) {
                binary.add(path);
            }
            // What an empty file will be does not show yet.
            return !binary.contains(path) && file.size() > 0;
        } catch (IOException e) {
            return true;
        }
    }

    /** What an earlier job or an earlier attempt left in a file that this one appends to. */
    private Fingerprint earlierBytes(FileShare share, OpenFile file) throws IOException {
        Path path = share.file().path();
        if (files.knows(path)) {
            return Fingerprint.EMPTY;
        }
        Fingerprint earlier = share.earlierBytes(job, file);
        for (SourceCheckpoint before : checkpoints.positions(files.job().attempt() - 1)) {
            if (path.toString().equals(before.path())
                    && share.file().mode() != WriteMode.TRUNCATES
                    && before.modified().isBefore(job.started())
                    && before.fingerprint().length() > earlier.length()
                    && before.fingerprint().allMatches(file)) {
                earlier = before.fingerprint();
            }
        }
        return earlier;
    }

    private void findOverlaps() {
        shares.values().stream()
                .filter(share -> files.isReading(share.file().path()))
                .forEach(share -> share.findOverlap(job));
    }

    private void noteUnread() {
        List<OutputFile> declared = shares.values().stream()
                .map(FileShare::file)
                .filter(file -> file.basis() == OutputFile.Basis.DECLARED)
                .toList();
        for (FileShare share : shares.values()) {
            if (!files.knows(share.file().path())) {
                RunTime.Written written = written(share);
                boolean takenOver = written == RunTime.Written.DURING && share.isTakenOver(job);
                RunTime.whyUnread(share.file(), takenOver ? RunTime.Written.AFTER : written)
                        .ifPresent(files::miss);
            }
        }
        if (declared.isEmpty()) {
            files.miss(JobLookup.NO_OUTPUT);
        } else if (files.length() == 0 && files.knows(declared.get(0).path())) {
            files.miss(JobLookup.nothingIn(declared.get(0).path()));
        }
    }

    @Override
    public void close() {
        files.close();
    }
}
