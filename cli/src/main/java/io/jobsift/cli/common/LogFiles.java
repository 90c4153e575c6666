package io.jobsift.cli.common;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.config.UserError;
import io.jobsift.ingest.logs.LogFolder;
import io.jobsift.ingest.logs.LogNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the logs that a command line names. */
public final class LogFiles {
    private LogFiles() {}

    /** Files as they are, {@code -} as standard input, and from folders the files that are named like logs. */
    public static List<LogFile> named(List<Path> paths) {
        Map<Path, LogFile> files = new LinkedHashMap<>();
        for (Path path : paths) {
            if (path.toString().equals("-")) {
                files.put(path, new LogFile("stdin", null));
            } else if (Files.isDirectory(path)) {
                LogFolder folder = list(path);
                List<Path> entries = new ArrayList<>(folder.logs());
                entries.addAll(folder.unreadable().keySet());
                for (Path file : entries) {
                    String name = path.relativize(file).toString();
                    files.put(
                            file.toAbsolutePath().normalize(),
                            new LogFile(name, file, false, folder.unreadable().get(file)));
                }
            } else {
                files.put(
                        path.toAbsolutePath().normalize(),
                        new LogFile(requireNonNullElse(path.getFileName(), path).toString(), path));
            }
        }
        Set<String> names = new HashSet<>();
        Set<String> shared = new HashSet<>();
        for (LogFile file : files.values()) {
            if (!names.add(file.name())) {
                shared.add(file.name());
            }
        }
        return files.values().stream()
                .map(file -> file.path() != null && shared.contains(file.name())
                        ? new LogFile(file.path().normalize().toString(), file.path(), file.named(), file.unreadable())
                        : file)
                .toList();
    }

    private static LogFolder list(Path path) {
        try {
            LogFolder folder = LogFolder.list(path, below -> LogNames.isLog(below.toString()));
            if (folder.logs().isEmpty() && folder.unreadable().isEmpty()) {
                throw noLogsIn(path);
            }
            return folder;
        } catch (IOException e) {
            throw UserError.cannotRead(path, e);
        }
    }

    public static UserError noLogsIn(Path folder) {
        return new UserError("There are no logs in " + folder
                + " (such as *.log, *.out, *.err or NAME.o123). Name the files instead.");
    }
}
