package io.jobsift.cli.ship;

import io.jobsift.cli.common.UserError;
import io.jobsift.ingest.files.Discovery;
import io.jobsift.ingest.files.JobName;
import io.jobsift.ingest.files.JobNames;
import io.jobsift.ingest.files.LogFile;
import io.jobsift.ingest.files.NamedJob;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** The files of one {@code ship --once}, checked and sorted into jobs before anything is sent. */
final class Batch {
    static final Path STDIN = Path.of("-");

    private final Map<JobName, List<LogFile>> jobs = new LinkedHashMap<>();

    private Batch() {}

    static Batch of(List<Path> paths, JobNames names, Path home) {
        Map<Path, LogFile> files = new LinkedHashMap<>();
        paths.forEach(path -> expand(path, home).forEach(file -> files.putIfAbsent(file.path(), file)));
        Batch batch = new Batch();
        files.values()
                .forEach(file -> batch.jobs
                        .computeIfAbsent(names.of(file), _name -> new ArrayList<>())
                        .add(file));
        batch.jobs.replaceAll((_name, logs) -> withDistinctNames(logs));
        return batch;
    }

    static Discovery discovery(Path path, Path home) {
        try {
            return new Discovery(path, home);
        } catch (IllegalArgumentException e) {
            throw new UserError("There is no file " + path + ", and it is not a valid glob either.", e);
        }
    }

    private static List<LogFile> expand(Path path, Path home) {
        if (path.equals(STDIN)) {
            return List.of(new LogFile(STDIN, "stdin", "stdin"));
        }
        Discovery place = discovery(path, home);
        if (!place.isGlob() && !Files.isDirectory(path)) {
            requireLog(path);
            return List.of(LogFile.of(path));
        }
        List<LogFile> logs = place
                .allFiles(problem -> {
                    throw new UserError(problem);
                })
                .stream()
                .filter(file -> isStream(file.path()) || !Discovery.isBinary(file.path()))
                .toList();
        if (logs.isEmpty()) {
            throw new UserError(place.isGlob() ? "No log matches " + path + "." : "There are no logs in " + path + ".");
        }
        logs.forEach(log -> requireLog(log.path()));
        return logs;
    }

    private static List<LogFile> withDistinctNames(List<LogFile> logs) {
        Map<String, Long> uses = logs.stream().collect(Collectors.groupingBy(LogFile::name, Collectors.counting()));
        return logs.stream()
                .map(log -> uses.getOrDefault(log.name(), 0L) > 1
                        ? new LogFile(log.path(), log.longName(), log.longName())
                        : log)
                .toList();
    }

    static void requireLog(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            return;
        }
        try {
            open(path).close();
        } catch (IOException e) {
            throw UserError.cannotRead(path, e);
        }
    }

    /** Whether it can only be read from start to end. */
    static boolean isStream(Path path) {
        return path.equals(STDIN)
                || !Files.isRegularFile(path)
                || path.toString().endsWith(".gz");
    }

    private static InputStream open(Path path) throws IOException {
        return path.equals(STDIN)
                ? System.in
                : path.toString().endsWith(".gz")
                        ? new GZIPInputStream(Files.newInputStream(path))
                        : Files.newInputStream(path);
    }

    Set<JobName> jobs() {
        return jobs.keySet();
    }

    /** Returns the number of new bytes. */
    long send(JobName name, NamedJob job, Duration patience) throws IOException {
        Map<LogFile, NamedJob.StreamOpener> streams = new LinkedHashMap<>();
        for (LogFile file : jobs.getOrDefault(name, List.of())) {
            if (isStream(file.path())) {
                streams.put(file, () -> open(file.path()));
            } else {
                job.watch(file);
            }
        }
        return job.sendAll(streams, patience);
    }
}
