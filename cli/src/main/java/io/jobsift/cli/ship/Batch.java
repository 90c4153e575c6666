package io.jobsift.cli.ship;

import io.jobsift.cli.common.LogFiles;
import io.jobsift.config.UserError;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.follow.Discovery;
import io.jobsift.ingest.follow.JobName;
import io.jobsift.ingest.follow.JobNames;
import io.jobsift.ingest.follow.NamedJob;
import io.jobsift.ingest.logs.LogFolder;
import io.jobsift.ingest.logs.LogNames;
import io.jobsift.ingest.logs.Unpacker;
import io.jobsift.ingest.tail.StreamOpener;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of one {@code ship --once}, checked and sorted into jobs before anything is sent. */
final class Batch {
    static final Path STDIN = Path.of("-");

    private final Map<JobName, List<NamedFile>> jobs = new LinkedHashMap<>();

    /** Why an entry of a folder cannot be read. */
    private final Map<Path, String> unreadable = new HashMap<>();

    private Batch() {}

    static Batch of(List<Path> paths, JobNames names, Path home) {
        Map<Path, NamedFile> files = new LinkedHashMap<>();
        Batch batch = new Batch();
        paths.forEach(path -> batch.expand(path, names, home).forEach(file -> files.putIfAbsent(file.path(), file)));
        files.values()
                .forEach(file -> batch.jobs
                        .computeIfAbsent(names.of(file), _name -> new ArrayList<>())
                        .add(file));
        batch.jobs.replaceAll((_name, logs) -> withDistinctNames(logs));
        return batch;
    }

    /** In a folder, the logs are those that {@code check} would read, and those that the pattern names. */
    static Discovery discovery(Path path, JobNames names, Path home) {
        try {
            return new Discovery(path, below -> isWanted(below, names), home);
        } catch (IllegalArgumentException e) {
            throw new UserError("There is no file " + path + ", and it is not a valid glob either.", e);
        }
    }

    private static boolean isWanted(Path below, JobNames names) {
        return LogNames.isLog(below.toString()) || names.isSought(below);
    }

    private List<NamedFile> inFolder(Path path, JobNames names, Path home) {
        try {
            LogFolder folder = LogFolder.list(
                    path,
                    below -> isWanted(below, names)
                            && !NamedFile.of(path.resolve(below)).path().startsWith(home));
            folder.unreadable()
                    .forEach((entry, reason) ->
                            unreadable.put(NamedFile.of(entry).path(), reason));
            List<NamedFile> logs = Stream.concat(folder.logs().stream(), folder.unreadable().keySet().stream())
                    .map(entry -> new NamedFile(
                            NamedFile.of(entry).path(),
                            path.relativize(entry).toString(),
                            entry.normalize().toString()))
                    .toList();
            if (logs.isEmpty()) {
                throw LogFiles.noLogsIn(path);
            }
            return logs;
        } catch (IOException e) {
            throw UserError.cannotRead(path, e);
        }
    }

    private List<NamedFile> expand(Path path, JobNames names, Path home) {
        if (path.equals(STDIN)) {
            return List.of(new NamedFile(STDIN, "stdin", "stdin"));
        }
        if (Files.isDirectory(path)) {
            return inFolder(path, names, home);
        }
        Discovery place = discovery(path, names, home);
        List<NamedFile> logs = place.isOneFile()
                ? List.of(NamedFile.of(path))
                : place.newFiles(Instant.now(), problem -> {
                    throw new UserError(problem);
                });
        if (logs.isEmpty()) {
            throw new UserError("No file matches " + path + ".");
        }
        logs.forEach(log -> requireLog(Path.of(log.longName())));
        return logs;
    }

    private static List<NamedFile> withDistinctNames(List<NamedFile> logs) {
        Map<String, Long> uses = logs.stream().collect(Collectors.groupingBy(NamedFile::name, Collectors.counting()));
        return logs.stream()
                .map(log -> uses.getOrDefault(log.name(), 0L) > 1
                        ? new NamedFile(log.path(), log.longName(), log.longName())
                        : log)
                .toList();
    }

    /** A pipe is taken on trust, since looking would use up its first bytes. */
    static void requireLog(Path path) {
        try {
            if ((!Files.exists(path) || Files.isRegularFile(path)) && Unpacker.isBinary(path)) {
                throw new UserError(path + " is not a log: it holds binary data.");
            }
        } catch (IOException e) {
            throw UserError.cannotRead(path, e);
        }
    }

    /** Whether it can only be read from start to end. */
    static boolean isStream(Path path) throws IOException {
        return path.equals(STDIN) || !Files.isRegularFile(path) || Unpacker.isPacked(path);
    }

    /** A file that is absent or cannot be read counts, so that it is waited for or reported. */
    static boolean isFollowable(Path path) {
        try {
            return Files.notExists(path) || (!isStream(path) && !Unpacker.isBinary(path));
        } catch (IOException e) {
            return true;
        }
    }

    private InputStream open(Path path) throws IOException {
        if (unreadable.containsKey(path)) {
            throw new IOException(unreadable.get(path));
        }
        return path.equals(STDIN) ? System.in : Files.newInputStream(path);
    }

    Set<JobName> jobs() {
        return jobs.keySet();
    }

    /** Returns the number of new bytes. */
    long send(JobName name, NamedJob job, Duration patience) throws IOException {
        Map<NamedFile, StreamOpener> streams = new LinkedHashMap<>();
        for (NamedFile file : jobs.getOrDefault(name, List.of())) {
            if (Files.isRegularFile(file.path()) && !file.path().equals(STDIN) && isFollowable(file.path())) {
                job.watch(file);
            } else {
                streams.put(file, () -> open(file.path()));
            }
        }
        return job.sendAll(streams, patience);
    }
}
