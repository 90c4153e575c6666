package io.jobsift.ingest.slurm;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.file.FolderListing;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.logs.LogNames;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a job's logs by their names: the batch script's stdout and stderr, and those that its commands write. */
final class OutputFiles {
    private static final Pattern FOR_JOBSIFT = Pattern.compile("\\bjobsift[=:] *(\\S+)");
    private static final Pattern ID_OR_STAR = Pattern.compile("%\\d{0,2}[Jj]|\\*");

    private final SlurmJob job;
    private final Path workDir;
    private final Map<Path, OutputFile> found = new LinkedHashMap<>();

    private OutputFiles(SlurmJob job) {
        this.job = job;
        this.workDir = resolve(Path.of("/"), job.output().workDir()).orElse(Path.of("/"));
    }

    /** Those that can be named without listing a folder. They need not exist. */
    static List<OutputFile> named(SlurmJob job) {
        return new OutputFiles(job).find(null);
    }

    /** Those, and the ones that a pattern or the job's id picks from a folder. */
    static List<OutputFile> all(SlurmJob job, Function<Path, FolderListing> folders) {
        return new OutputFiles(job).find(folders);
    }

    private List<OutputFile> find(@Nullable Function<Path, FolderListing> folders) {
        JobOutput output = job.output();
        if (!output.batch()) {
            return List.of();
        }
        declare(output.stdout());
        if (!output.stderr().isEmpty()) {
            declare(output.stderr());
        }
        Set<Path> searched = new LinkedHashSet<>(List.of(workDir));
        found.keySet().forEach(file -> searched.add(requireNonNullElse(file.getParent(), workDir)));
        FOR_JOBSIFT
                .matcher(output.comment())
                .results()
                .flatMap(names -> Stream.of(names.group(1).split(",")))
                .flatMap(name -> resolve(workDir, name).stream())
                .forEach(pattern -> add(pattern, OutputFile.Basis.COMMENT, WriteMode.UNKNOWN, folders));
        for (BatchScript.Word word : Stream.concat(
                        output.script().words().stream(), BatchScript.words(output.comment()).stream())
                .toList()) {
            place(word.text()).ifPresent(pattern -> {
                searched.add(folderOf(pattern));
                // The search by id finds those with %j, for each component of a heterogeneous job too.
                if (!ID_OR_STAR.matcher(pattern.getFileName().toString()).find()) {
                    boolean redirected = word.mode() != WriteMode.UNKNOWN;
                    add(
                            pattern,
                            redirected ? OutputFile.Basis.REDIRECTED : OutputFile.Basis.MENTIONED,
                            word.mode(),
                            folders);
                }
            });
        }
        if (folders != null) {
            searched.forEach(folder -> addById(folder, folders.apply(folder)));
        }
        found.remove(Path.of("/dev/null"));
        return List.copyOf(found.values());
    }

    private void declare(String pattern) {
        String usual = "slurm-" + job.id() + ".out";
        // For a task of an array with the default name, squeue shows the name that a plain job would have.
        boolean mayBeUsual = resolve(workDir, pattern).equals(resolve(workDir, "slurm-" + job.rawId() + ".out"));
        List<String> names = pattern.isEmpty()
                ? List.of(usual)
                : mayBeUsual ? List.of(usual, pattern) : FileNamePattern.ofScript(job, pattern);
        List<Path> paths = names.stream()
                .flatMap(name -> resolve(workDir, name).stream())
                .distinct()
                .toList();
        boolean exclusive = pattern.isEmpty() || mayBeUsual || FileNamePattern.namesTheJob(pattern);
        paths.stream()
                .filter(path -> paths.size() == 1 || Files.exists(path))
                .findFirst()
                .or(() -> paths.stream().findFirst())
                .ifPresent(path -> add(new OutputFile(
                        path, OutputFile.Basis.DECLARED, job.output().script().mode(), exclusive)));
    }

    /** Where a word of the script points within the job's folder. After a variable, only its last part can tell. */
    private Optional<Path> place(String word) {
        String name = word.substring(word.lastIndexOf('/') + 1);
        boolean variable = word.substring(0, word.length() - name.length()).contains("$");
        return resolve(workDir, variable ? name : word)
                .filter(path -> path.startsWith(workDir) && !path.equals(workDir));
    }

    private Path folderOf(Path pattern) {
        String folder = String.valueOf(requireNonNullElse(pattern.getParent(), pattern));
        return resolve(workDir, FileNamePattern.ofScript(job, folder).get(0)).orElse(workDir);
    }

    private void add(
            Path pattern, OutputFile.Basis basis, WriteMode mode, @Nullable Function<Path, FolderListing> folders) {
        Path folder = folderOf(pattern);
        String name = String.valueOf(pattern.getFileName());
        List<String> names = !FileNamePattern.hasWildcard(name)
                ? FileNamePattern.ofScript(job, name).subList(0, 1)
                : folders == null ? List.of() : FileNamePattern.matches(job, name, folders.apply(folder));
        boolean exclusive = FileNamePattern.namesTheJob(pattern.toString());
        OutputFile.Basis why = basis == OutputFile.Basis.COMMENT && FileNamePattern.hasWildcard(name)
                ? OutputFile.Basis.REDIRECTED
                : basis;
        names.forEach(each -> resolve(folder, each).ifPresent(path -> add(new OutputFile(path, why, mode, exclusive))));
    }

    private void addById(Path folder, FolderListing listing) {
        List<String> names = new ArrayList<>();
        job.task().ifPresent(task -> {
            Pattern both = Pattern.compile("(?<!\\d)0*" + task.array() + "[_.-]0*" + task.index() + "(?!\\d)");
            listing.withNumber(String.valueOf(task.index())).stream()
                    .filter(name -> both.matcher(name).find())
                    .forEach(names::add);
        });
        // The last task of an array has the array's own number, which the names of all its tasks hold.
        Pattern ofTask = Pattern.compile(job.submissionId() + "[_.-]\\d+(?!\\d)");
        Stream.concat(Stream.of(job.rawId()), job.output().components().stream())
                .flatMap(id -> listing.withNumber(id).stream())
                .filter(name -> job.task().isEmpty() || !ofTask.matcher(name).find())
                .forEach(names::add);
        names.stream()
                .filter(name -> LogNames.isLog(name) && !LogNames.isSlurmDefault(name))
                .flatMap(name -> resolve(folder, name).stream())
                .forEach(path -> add(new OutputFile(path, OutputFile.Basis.ID_IN_NAME, WriteMode.UNKNOWN, true)));
    }

    private void add(OutputFile file) {
        found.putIfAbsent(file.path(), file);
    }

    /** Empty for a name that this process's locale cannot express. */
    private static Optional<Path> resolve(Path folder, String name) {
        try {
            return Optional.of(NamedFile.of(folder.resolve(name)).path());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
