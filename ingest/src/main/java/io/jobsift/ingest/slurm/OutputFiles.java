package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a batch job's script prints to, by the file name patterns of {@code sbatch}. */
final class OutputFiles {
    private static final Pattern PLACEHOLDER = Pattern.compile("%(\\d{0,2})([%AabJjNnstux])");
    private static final String NO_TASK = "4294967294";
    private static final int WIDEST_PADDING = 10;

    private OutputFiles() {}

    /** Throws {@link InvalidPathException} for a name that this process's locale cannot express. */
    static List<Path> of(SlurmJob job) {
        SlurmJob.Output output = job.output();
        if (!output.batch()) {
            return List.of();
        }
        Path stdout = path(job, output.stdout());
        Path stderr = output.stderr().isEmpty() ? stdout : path(job, output.stderr());
        return Stream.of(stdout, stderr)
                .distinct()
                .filter(path -> !path.toString().equals("/dev/null"))
                .toList();
    }

    private static Path path(SlurmJob job, String pattern) {
        Path folder = Path.of("/").resolve(job.output().workDir());
        Path usual = folder.resolve("slurm-" + job.id() + ".out");
        if (pattern.isEmpty()) {
            return usual;
        }
        // For a task of an array with the default name, squeue shows the name that a plain job would have.
        Path shown = folder.resolve(pattern);
        if (shown.equals(folder.resolve("slurm-" + job.rawId() + ".out"))
                && (Files.exists(usual) || !Files.exists(shown))) {
            return usual;
        }
        return folder.resolve(pattern.contains("\\") ? pattern.replace("\\", "") : expand(job, pattern));
    }

    private static String expand(SlurmJob job, String pattern) {
        String[] array = job.id().split("_");
        String task = array.length > 1 ? array[1] : NO_TASK;
        return PLACEHOLDER.matcher(pattern).replaceAll(match -> {
            int width = match.group(1).isEmpty() ? 0 : Math.min(WIDEST_PADDING, Integer.parseInt(match.group(1)));
            return Matcher.quoteReplacement(
                    switch (match.group(2)) {
                        case "A" -> HostList.padded(array[0], width);
                        case "a" -> HostList.padded(task, width);
                        case "b" -> HostList.padded(task.substring(task.length() - 1), width);
                        case "J", "j" -> HostList.padded(job.rawId(), width);
                        case "n", "t" -> HostList.padded("0", width);
                        case "N" -> job.output().host();
                        case "s" -> "batch";
                        case "u" -> job.user();
                        case "x" -> requireNonNullElse(job.info().name(), "");
                        default -> "%";
                    });
        });
    }
}
