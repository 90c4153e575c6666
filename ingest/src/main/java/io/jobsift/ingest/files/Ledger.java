package io.jobsift.ingest.files;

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
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One job's attempts and positions in a home: {@code positions/JOB/ATTEMPT/attempt.json} and a file per source. */
public final class Ledger {
    private static final String ATTEMPT = "attempt.json";
    private static final String POSITION = ".position.json";
    private static final Duration KEPT = Duration.ofDays(30);

    private final Path folder;

    private Ledger(Path folder) {
        this.folder = folder;
    }

    /** @param scope keeps apart jobs that have the same id, and machines that share the home */
    public static Ledger of(Path home, String cluster, String job, String scope) {
        return new Ledger(home.resolve("positions").resolve(Ids.of(cluster, job, scope)));
    }

    /** Records a {@code run} as the attempt after the latest, and returns its id. */
    public JobId addRun(JobId first) throws IOException {
        JobId job = latest().map(last -> after(last.job(), first)).orElse(first);
        save(Attempt.of(job, true));
        return job;
    }

    /** The attempt that sorts after {@code last}, and no earlier than {@code wanted}. */
    static JobId after(JobId last, JobId wanted) {
        long submitted = Math.max(last.submitted(), wanted.submitted());
        return new JobId(wanted.cluster(), wanted.job(), submitted, last.attempt() + 1, wanted.owner());
    }

    Optional<Attempt> latest() throws IOException {
        OptionalInt last = list(folder).stream()
                .map(entry -> entry.getFileName().toString())
                .filter(name -> name.matches("\\d{1,9}"))
                .mapToInt(Integer::parseInt)
                .max();
        return last.isEmpty() ? Optional.empty() : attempt(last.getAsInt());
    }

    Optional<Attempt> attempt(int number) throws IOException {
        return StateFile.read(folder(number).resolve(ATTEMPT), Attempt.class);
    }

    List<Position> positions(int attempt) throws IOException {
        return positions(folder(attempt));
    }

    void save(Attempt attempt) throws IOException {
        StateFile.write(folder(attempt.job().attempt()).resolve(ATTEMPT), attempt);
    }

    void save(int attempt, Position position) throws IOException {
        StateFile.write(folder(attempt).resolve(position.source().id() + POSITION), position);
    }

    private Path folder(int attempt) {
        return folder.resolve(String.valueOf(attempt));
    }

    /** Forgets jobs that nothing has touched for 30 days and whose files are gone. Does so at most once a day. */
    public static void sweep(Path home, Instant now) throws IOException {
        Path mark = home.resolve("positions/swept");
        if (!Files.isDirectory(home.resolve("positions"))
                || (Files.exists(mark) && !isOlder(mark, now.minus(Duration.ofDays(1))))) {
            return;
        }
        Files.setLastModifiedTime(Files.write(mark, new byte[0]), FileTime.from(now));
        for (Path job : list(home.resolve("positions"))) {
            if (Files.isDirectory(job)) {
                sweepJob(job, now.minus(KEPT));
            }
        }
    }

    private static void sweepJob(Path job, Instant limit) throws IOException {
        List<Path> attempts = list(job);
        for (Path attempt : attempts) {
            if (!isOlder(attempt, limit) || positions(attempt).stream().anyMatch(Ledger::hasFile)) {
                return;
            }
        }
        for (Path attempt : attempts) {
            for (Path file : list(attempt)) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(attempt);
        }
        Files.deleteIfExists(job);
    }

    private static boolean hasFile(Position position) {
        return position.path() != null && Files.exists(Path.of(position.path()));
    }

    private static boolean isOlder(Path path, Instant limit) throws IOException {
        return Files.getLastModifiedTime(path).toInstant().isBefore(limit);
    }

    private static List<Position> positions(Path attempt) throws IOException {
        List<Position> positions = new ArrayList<>();
        for (Path file : list(attempt)) {
            if (file.toString().endsWith(POSITION)) {
                StateFile.read(file, Position.class).ifPresent(positions::add);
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
