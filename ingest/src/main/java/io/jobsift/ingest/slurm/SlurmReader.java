package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.tail.PollScheduler;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.SchedulerState;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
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
    private final List<WatchedJob> watched = new ArrayList<>();
    private final PollScheduler<WatchedJob> turns = new PollScheduler<>();
    private Set<SlurmJob> done = new HashSet<>();
    private @Nullable FutureTask<Optional<QueueSnapshot>> asking;
    private @Nullable Instant lastAnswer;
    private Instant nextQuestion = Instant.MIN;

    /** @param hookFolder where the completion hook leaves its records, if it is installed */
    public record Settings(
            String cluster, Duration interval, @Nullable Path hookFolder) {}

    /** What a restart needs: the attempts whose end is still to be sent. */
    record State(int schema, Instant surveyed, List<SlurmJob> watched) {}

    /** @param background runs the questions to Slurm */
    public SlurmReader(Shipper shipper, Scheduler scheduler, Settings settings, Executor background)
            throws IOException {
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
        Optional<State> state = StateFile.read(folder.resolve("jobs.json"), State.class);
        this.lastAnswer = state.map(State::surveyed).orElse(null);
        state.ifPresent(saved -> saved.watched().forEach(this::watch));
    }

    /** To be called every {@link PollScheduler#TICK}. Returns whether there is more to read at once. */
    public boolean tick() throws InterruptedException {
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
        boolean behind = turns.tick(WatchedJob::poll, WatchedJob::sources);
        watched.removeIf(job -> job.isOver() && drop(job));
        return behind && shipper.spool().hasRoom();
    }

    private FutureTask<Optional<QueueSnapshot>> ask() {
        Instant last = lastAnswer;
        List<SlurmJob> running = watched.stream()
                .filter(job -> !job.isEnding())
                .map(WatchedJob::job)
                .toList();
        FutureTask<Optional<QueueSnapshot>> question = new FutureTask<>(() -> poller.survey(last, running));
        asking = question;
        background.execute(question);
        return question;
    }

    private boolean drop(WatchedJob job) {
        job.close();
        turns.remove(job);
        return true;
    }

    private void apply(QueueSnapshot survey) {
        watchNewAttempts(survey);
        Map<String, List<SlurmJob>> ended = survey.ended().stream().collect(Collectors.groupingBy(SlurmJob::id));
        for (WatchedJob job : watched) {
            if (!job.isEnding()) {
                update(
                        job,
                        survey.queue().get(job.job().id()),
                        ended.getOrDefault(job.job().id(), List.of()));
            }
        }
        lastAnswer = survey.time();
        try {
            List<SlurmJob> open = watched.stream().map(WatchedJob::job).toList();
            StateFile.write(folder.resolve("jobs.json"), new State(StateFile.SCHEMA, survey.time(), open));
            for (HookQueue.Item item : survey.hooked()) {
                if (open.stream().noneMatch(item.job()::isSameAttempt)) {
                    Files.deleteIfExists(item.file());
                }
            }
            CheckpointStore.sweep(folder, survey.time(), _file -> false);
        } catch (IOException e) {
            shipper.notices()
                    .accept("Cannot keep state in " + folder + " or clear the hook's folder: " + IoFailures.of(e));
        }
    }

    private void watchNewAttempts(QueueSnapshot survey) {
        Map<String, List<SlurmJob>> known = new HashMap<>();
        watched.forEach(job ->
                known.computeIfAbsent(job.job().id(), _id -> new ArrayList<>()).add(job.job()));
        // Where both show an attempt, the controller's record is the fuller one.
        Stream<SlurmJob> forgotten = survey.ended().stream().filter(job -> {
            SlurmJob listed = survey.queue().get(job.id());
            return listed == null || !listed.isSameAttempt(job) || listed.isCompleting();
        });
        Set<SlurmJob> stillDone = new HashSet<>();
        for (SlurmJob job : Stream.concat(forgotten, survey.queue().values().stream())
                .filter(SlurmJob::hasRun)
                .toList()) {
            List<SlurmJob> attempts = known.computeIfAbsent(job.id(), _id -> new ArrayList<>());
            if (attempts.stream().noneMatch(job::isSameAttempt)) {
                if (done.contains(job) || !watch(job)) {
                    stillDone.add(job);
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
            JobId id = checkpoints.scheduled(
                    new JobId(
                            settings.cluster(),
                            job.id(),
                            job.submitted().toEpochMilli(),
                            requireNonNullElse(job.restarts(), 0),
                            job.user()),
                    job.restarts() != null);
            WatchedJob added = new WatchedJob(shipper, checkpoints, id, job);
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

    private void update(WatchedJob job, @Nullable SlurmJob listed, List<SlurmJob> ended) {
        if (listed != null && listed.isCompleting()) {
            return;
        }
        SlurmJob attempt = job.job();
        Optional<Ending> recorded = Stream.concat(
                        Stream.concat(Stream.ofNullable(listed), ended.stream()), Stream.of(attempt))
                .filter(attempt::isSameAttempt)
                .flatMap(same -> Stream.ofNullable(same.ending()))
                .findFirst();
        if (recorded.isEmpty() && listed != null && listed.isSameAttempt(attempt)) {
            if (listed.hasRun()) {
                job.stillRuns(listed);
            }
            return;
        }
        boolean superseded = Stream.concat(Stream.ofNullable(listed), ended.stream())
                .anyMatch(other -> other.hasRun()
                        && !other.isSameAttempt(attempt)
                        && !other.submitted().isBefore(attempt.submitted()));
        if (recorded.isPresent()) {
            job.ended(recorded.get(), superseded);
        } else if (listed != null
                && requireNonNullElse(listed.restarts(), 0) > requireNonNullElse(attempt.restarts(), 0)) {
            job.ended(new Ending(null, null, SchedulerState.Kind.REQUEUED.state(), listed.submitted()), superseded);
        } else {
            job.ended(Ending.UNKNOWN, superseded);
            job.miss("Slurm forgot the job before its end state was read.");
        }
        turns.add(job);
    }

    @Override
    public void close() throws IOException {
        watched.forEach(WatchedJob::close);
        claim.close();
    }
}
