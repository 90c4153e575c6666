package io.jobsift.ingest.checkpoint;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.StateFile;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One job's attempts and positions in a home: {@code positions/JOB/ATTEMPT/attempt.json} and a file per source. */
public final class CheckpointStore {
    private static final String ATTEMPT = "attempt.json";
    private static final String POSITION = ".position.json";
    private static final Duration KEPT = Duration.ofDays(30);

    private final Path folder;

    private CheckpointStore(Path folder) {
        this.folder = folder;
    }

    /** @param scope keeps apart jobs that have the same id, and machines that share the home */
    public static CheckpointStore of(Path home, String cluster, String job, String scope) {
        return new CheckpointStore(home.resolve("positions").resolve(Ids.of(cluster, job, scope)));
    }

    /** As {@link #of}, for an id that several owners may use. The first to ship under it has the id's own folder. */
    public static CheckpointStore ofOwner(Path home, String cluster, String job, @Nullable String owner, String scope)
            throws IOException {
        CheckpointStore own = of(home, cluster, job, Ids.of(scope, requireNonNullElse(owner, "")));
        CheckpointStore first = of(home, cluster, job, scope);
        boolean taken = first.latest()
                .filter(attempt -> !Objects.equals(attempt.job().owner(), owner))
                .isPresent();
        return taken || own.latest().isPresent() ? own : first;
    }

    /** Records a {@code run} as the attempt after the latest, and returns its id. */
    public JobId addRun(JobId first) throws IOException {
        JobId job = latest().map(last -> after(last.job(), first)).orElse(first);
        save(AttemptCheckpoint.of(job, true));
        return job;
    }

    /** The attempt that sorts after {@code last}, and no earlier than {@code wanted}. */
    public static JobId after(JobId last, JobId wanted) {
        long submitted = Math.max(last.submitted(), wanted.submitted());
        return new JobId(wanted.cluster(), wanted.job(), submitted, last.attempt() + 1, wanted.owner());
    }

    /**
     * The id under which a scheduler's attempt is kept.
     *
     * @param numbered whether the scheduler gave the attempt's number; if not, the submit time tells it
     */
    public JobId scheduled(JobId wanted, boolean numbered) throws IOException {
        List<Integer> numbers = numbers();
        for (int number : numbers) {
            Optional<JobId> known =
                    attempt(number).map(AttemptCheckpoint::job).filter(job -> job.submitted() == wanted.submitted());
            if (known.isPresent() && (!numbered || number == wanted.attempt())) {
                return known.get();
            }
        }
        int number = wanted.attempt();
        while (!numbered && numbers.contains(number)) {
            number++;
        }
        // Whatever has this number is an older job whose id has come round again.
        delete(folder(number));
        return new JobId(wanted.cluster(), wanted.job(), wanted.submitted(), number, wanted.owner());
    }

    public Optional<AttemptCheckpoint> latest() throws IOException {
        List<Integer> numbers = numbers();
        return numbers.isEmpty() ? Optional.empty() : attempt(Collections.max(numbers));
    }

    private List<Integer> numbers() throws IOException {
        return list(folder).stream()
                .map(entry -> entry.getFileName().toString())
                .filter(name -> name.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .toList();
    }

    public Optional<AttemptCheckpoint> attempt(int number) throws IOException {
        return StateFile.read(folder(number).resolve(ATTEMPT), AttemptCheckpoint.class);
    }

    public List<SourceCheckpoint> positions(int attempt) throws IOException {
        return positions(folder(attempt));
    }

    public void save(AttemptCheckpoint attempt) throws IOException {
        StateFile.write(folder(attempt.job().attempt()).resolve(ATTEMPT), attempt);
    }

    public void save(int attempt, SourceCheckpoint position) throws IOException {
        StateFile.write(folder(attempt).resolve(position.source().id() + POSITION), position);
    }

    private Path folder(int attempt) {
        return folder.resolve(String.valueOf(attempt));
    }

    /** Forgets jobs that nothing has touched for 30 days and that have no file to keep. Does so at most once a day. */
    public static void sweep(Path home, Instant now, Predicate<Path> keep) throws IOException {
        Path mark = home.resolve("positions/swept");
        if (!Files.isDirectory(home.resolve("positions"))
                || (Files.exists(mark) && !isOlder(mark, now.minus(Duration.ofDays(1))))) {
            return;
        }
        Files.setLastModifiedTime(Files.write(mark, new byte[0]), FileTime.from(now));
        for (Path job : list(home.resolve("positions"))) {
            if (Files.isDirectory(job)) {
                sweepJob(job, now.minus(KEPT), keep);
            }
        }
    }

    private static void sweepJob(Path job, Instant limit, Predicate<Path> keep) throws IOException {
        List<Path> attempts = list(job);
        for (Path attempt : attempts) {
            if (!isOlder(attempt, limit)
                    || positions(attempt).stream()
                            .flatMap(position -> Stream.ofNullable(position.path()))
                            .map(Path::of)
                            .anyMatch(keep)) {
                return;
            }
        }
        for (Path attempt : attempts) {
            delete(attempt);
        }
        Files.deleteIfExists(job);
    }

    private static void delete(Path attempt) throws IOException {
        for (Path file : list(attempt)) {
            Files.deleteIfExists(file);
        }
        Files.deleteIfExists(attempt);
    }

    private static boolean isOlder(Path path, Instant limit) throws IOException {
        return Files.getLastModifiedTime(path).toInstant().isBefore(limit);
    }

    private static List<SourceCheckpoint> positions(Path attempt) throws IOException {
        List<SourceCheckpoint> positions = new ArrayList<>();
        for (Path file : list(attempt)) {
            if (file.toString().endsWith(POSITION)) {
                StateFile.read(file, SourceCheckpoint.class).ifPresent(positions::add);
            }
        }
        return positions;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }
}
