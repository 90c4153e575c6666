package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.Heartbeats;
import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.spool.DeferredWrites;
import io.jobsift.ingest.tail.JobFiles;
import io.jobsift.ingest.tail.PollScheduler;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.storage.AtomicFile;
import io.jobsift.storage.LockFile;
import io.jobsift.storage.PrivateFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ships every job of a cluster for as long as it is ticked. */
public final class SlurmReader implements AutoCloseable {
    private final Shipper shipper;
    private final Settings settings;
    private final QueuePoller poller;
    private final Executor background;
    private final Path folder;
    private final LockFile claim;
    private final Set<WatchedJob> watched = new LinkedHashSet<>();
    private final List<WatchedJob> ending = new ArrayList<>();
    private final PollScheduler<WatchedJob> turns = new PollScheduler<>();
    private final ClusterOutputs outputs;
    private final Heartbeats heartbeats;
    private Set<SlurmJob.Key> done = new HashSet<>();
    private @Nullable FutureTask<Optional<QueueSnapshot>> asking;
    private @Nullable Instant lastAnswer;
    private Instant nextQuestion = Instant.MIN;

    /** @param hookFolder where the completion hook leaves its records, if it is installed */
    public record Settings(
            String cluster, Duration interval, @Nullable Path hookFolder) {}

    /** What a restart needs: the attempts whose end is still to be sent, and how long shared files were. */
    record State(
            int schema,
            Instant surveyed,
            List<SlurmJob> watched,
            @Nullable Map<String, SizeHistory.Sample> outputs) {
        /** Version 2 added the outputs, and more of each job. */
        static final int SCHEMA = 2;
    }

    /** @param background runs the questions to Slurm */
    public static SlurmReader open(Shipper shipper, SlurmTools slurm, Settings settings, Executor background)
            throws IOException {
        return new SlurmReader(shipper, slurm, settings, background);
    }

    SlurmReader(Shipper shipper, Scheduler scheduler, Settings settings, Executor background) throws IOException {
        this.shipper = shipper;
        this.settings = settings;
        this.poller = new QueuePoller(scheduler, settings.hookFolder(), shipper.clock(), shipper.notices());
        this.background = background;
        this.folder = shipper.home().resolve("slurm").resolve(Ids.of(settings.cluster()));
        PrivateFolder.create(folder);
        LockFile taken = LockFile.tryTake(folder.resolve("lock"));
        if (taken == null) {
            throw new IOException(
                    "Another \"jobsift slurm\" follows this cluster from " + shipper.home() + ". One is enough.");
        }
        this.claim = taken;
        Optional<State> state = StateFile.read(folder.resolve("jobs.json"), State.class, State.SCHEMA);
        this.outputs = new ClusterOutputs(state.map(State::outputs).orElse(Map.of()));
        this.heartbeats = new Heartbeats(shipper, settings.cluster());
        this.lastAnswer = state.map(State::surveyed).orElse(null);
        state.ifPresent(saved -> saved.watched().forEach(this::watch));
    }

    /** To be called every {@link PollScheduler#TICK}. */
    public void tick() throws InterruptedException {
        FutureTask<Optional<QueueSnapshot>> question = asking;
        if (question == null && !shipper.clock().instant().isBefore(nextQuestion)) {
            question = ask();
        }
        if (question != null && question.isDone()) {
            asking = null;
            nextQuestion = shipper.clock().instant().plus(settings.interval());
            try {
                question.get().ifPresent(this::apply);
            } catch (ExecutionException e) {
                throw new IllegalStateException("Asking Slurm failed", e.getCause());
            }
        }
        turns.tick();
        for (Iterator<WatchedJob> jobs = ending.iterator(); jobs.hasNext(); ) {
            WatchedJob job = jobs.next();
            if (job.isOver()) {
                job.close();
                turns.remove(job);
                watched.remove(job);
                jobs.remove();
            }
        }
        shipper.spool().deferredWrites().writeDue();
        heartbeats.sendIfDue(() -> watched.stream()
                .map(WatchedJob::jobFiles)
                .filter(JobFiles::needsHeartbeat)
                .map(JobFiles::job)
                .toList());
    }

    private FutureTask<Optional<QueueSnapshot>> ask() {
        Instant last = lastAnswer;
        List<SlurmJob> running = watched.stream()
                .filter(job -> !job.isEnding())
                .map(WatchedJob::job)
                .toList();
        FutureTask<Optional<QueueSnapshot>> question = new FutureTask<>(() -> poller.poll(last, running));
        asking = question;
        background.execute(question);
        return question;
    }

    private void apply(QueueSnapshot snapshot) {
        // The checkpoints must say which attempts are over before any is taken for new.
        shipper.spool().deferredWrites().settle();
        Map<SlurmJob.Key, SlurmJob> all = new LinkedHashMap<>();
        Stream.of(watched.stream().map(WatchedJob::job), snapshot.ended().stream(), snapshot.queue().values().stream())
                .flatMap(Function.identity())
                .forEach(job -> all.put(job.key(), job));
        outputs.update(all.values(), shipper.clock().instant());
        watchNewAttempts(snapshot);
        Map<String, List<SlurmJob>> ended = snapshot.ended().stream().collect(Collectors.groupingBy(SlurmJob::id));
        for (WatchedJob job : watched) {
            if (!job.isEnding()) {
                update(
                        job,
                        snapshot.queue().get(job.job().id()),
                        ended.getOrDefault(job.job().id(), List.of()),
                        snapshot.time());
            }
        }
        for (SlurmJob task : snapshot.neverRan()) {
            shipper.start(task.jobId(settings.cluster()), task.info(), null)
                    .end(requireNonNull(task.ending()), List.of());
        }
        lastAnswer = snapshot.time();
        State state = new State(
                State.SCHEMA,
                snapshot.time(),
                watched.stream().map(WatchedJob::job).toList(),
                outputs.toStore());
        shipper.spool()
                .deferredWrites()
                .add(folder, DeferredWrites.Urgency.SOON, () -> store(state, snapshot.hooked()));
    }

    private void store(State state, List<HookQueue.Item> hooked) {
        try {
            StateFile.write(folder.resolve("jobs.json"), state, AtomicFile.Option.DURABLE);
            Set<SlurmJob.Key> open = state.watched().stream().map(SlurmJob::key).collect(Collectors.toSet());
            for (HookQueue.Item item : hooked) {
                if (!open.contains(item.job().key())) {
                    Files.deleteIfExists(item.file());
                }
            }
            CheckpointStore.sweep(folder, state.surveyed(), _file -> false);
        } catch (IOException e) {
            shipper.notices()
                    .accept("Cannot keep state in " + folder + " or clear the hook's folder: " + IoFailures.of(e));
        }
    }

    private void watchNewAttempts(QueueSnapshot snapshot) {
        Map<String, List<SlurmJob>> known = new HashMap<>();
        watched.forEach(job ->
                known.computeIfAbsent(job.job().id(), _id -> new ArrayList<>()).add(job.job()));
        // Where both show an attempt, the controller's record is the fuller one.
        Stream<SlurmJob> forgotten = snapshot.ended().stream().filter(job -> {
            SlurmJob listed = snapshot.queue().get(job.id());
            return listed == null || !listed.isSameAttempt(job) || listed.isCompleting();
        });
        Set<SlurmJob.Key> stillDone = new HashSet<>();
        for (SlurmJob job : Stream.concat(forgotten, snapshot.queue().values().stream())
                .filter(SlurmJob::hasRun)
                .toList()) {
            List<SlurmJob> attempts = known.computeIfAbsent(job.id(), _id -> new ArrayList<>());
            if (attempts.stream().noneMatch(job::isSameAttempt)) {
                if ((job.ending() != null && done.contains(job.key())) || !watch(job)) {
                    stillDone.add(job.key());
                }
                attempts.add(job);
            }
        }
        done = stillDone;
    }

    /** Returns false if the attempt has been shipped to its end. */
    private boolean watch(SlurmJob job) {
        try {
            CheckpointStore checkpoints = CheckpointStore.of(folder, settings.cluster(), job.id(), "");
            JobId id = checkpoints.scheduled(job.jobId(settings.cluster()), job.restarts() != null);
            WatchedJob added = new WatchedJob(shipper, checkpoints, outputs, id, job);
            if (added.isOver()) {
                return false;
            }
            watched.add(added);
            turns.add(added);
        } catch (IOException e) {
            shipper.notices().accept("Cannot follow job " + job.id() + ": " + IoFailures.of(e));
        }
        return true;
    }

    private void update(WatchedJob job, @Nullable SlurmJob listed, List<SlurmJob> ended, Instant shown) {
        if (listed != null && listed.isCompleting()) {
            return;
        }
        SlurmJob attempt = job.job();
        Optional<SlurmJob> recorded = Stream.concat(
                        Stream.concat(Stream.ofNullable(listed), ended.stream()), Stream.of(attempt))
                .filter(attempt::isSameAttempt)
                .filter(same -> same.ending() != null)
                .findFirst();
        if (recorded.isEmpty() && listed != null && listed.isSameAttempt(attempt)) {
            if (listed.hasRun()) {
                job.stillRuns(listed, shown);
            }
            return;
        }
        boolean superseded = Stream.concat(Stream.ofNullable(listed), ended.stream())
                .anyMatch(other -> other.hasRun()
                        && !other.isSameAttempt(attempt)
                        && !other.submitted().isBefore(attempt.submitted()));
        if (recorded.isPresent()) {
            job.ended(recorded.get(), superseded, shown);
        } else if (listed != null
                && requireNonNullElse(listed.restarts(), 0) > requireNonNullElse(attempt.restarts(), 0)) {
            SchedulerState requeued = SchedulerState.Kind.REQUEUED.state();
            job.ended(attempt.with(requeued, new Ending(null, null, requeued, listed.submitted())), superseded, shown);
        } else {
            job.ended(attempt.with(attempt.state(), Ending.UNKNOWN), superseded, shown);
            job.miss("Slurm forgot the job before its end state was read.");
        }
        ending.add(job);
        turns.add(job);
    }

    @Override
    public void close() throws IOException {
        watched.forEach(WatchedJob::close);
        claim.close();
    }
}
