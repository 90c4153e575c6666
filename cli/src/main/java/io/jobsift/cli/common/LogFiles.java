package io.jobsift.cli.common;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.config.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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
                inFolder(path)
                        .forEach(file -> files.put(
                                file.toAbsolutePath().normalize(),
                                new LogFile(path.normalize().relativize(file).toString(), file)));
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
                        ? new LogFile(file.path().toString(), file.path())
                        : file)
                .toList();
    }

    private static List<Path> inFolder(Path folder) {
        try (Stream<Path> entries = Files.walk(folder.resolve("."))) {
            List<Path> logs = entries.map(Path::normalize)
                    .filter(file -> Files.isRegularFile(file)
                            && isLog(folder.normalize().relativize(file)))
                    .sorted()
                    .toList();
            if (logs.isEmpty()) {
                throw new UserError("There are no logs in " + folder
                        + " (such as *.log, *.out, *.err or NAME.o123). Name the files instead.");
            }
            return logs;
        } catch (IOException e) {
            throw UserError.cannotRead(folder, e);
        } catch (UncheckedIOException e) {
            IOException cause = requireNonNull(e.getCause());
            throw UserError.cannotRead(
                    cause instanceof FileSystemException failure ? String.valueOf(failure.getFile()) : folder, cause);
        }
    }

    /** Whether a path below a folder is named like a job's output, and is not hidden. */
    public static boolean isLog(Path below) {
        for (Path part : below) {
            if (part.toString().startsWith(".")) {
                return false;
            }
        }
        return Names.LOG.matcher(String.valueOf(below.getFileName())).matches();
    }

    private static final class Names {
        static final Pattern LOG = Pattern.compile(
                "(?i)(?:(?:.*[._-])?(?:log|out|err|txt|output|error|stdout|stderr)(?:[._-]?\\d[\\d._-]*)?|.*\\.(?:[oe]\\d[\\d.-]*|OU|ER)|log\\..*|lsf\\.[oe].*)(?:\\.gz|\\.zst)?");

        private Names() {}
    }
}
