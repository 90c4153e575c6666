package io.jobsift.ingest.follow;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.file.Rotation;
import io.jobsift.ingest.logs.LogNames;
import io.jobsift.schemas.JobId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which job a file belongs to. */
public final class JobNames {
    /** Slurm's, then PBS's and Grid Engine's, LSF's and Flux's. A second group is an array index. */
    private static final List<Pattern> USUAL = Stream.of(
                    "slurm-(\\d+)(?:_(\\d+))?\\.(?:out|err)",
                    ".+\\.[oe](\\d+)(?:[.-](\\d+))?",
                    "(\\d+)(?:\\[(\\d+)\\])?\\..+\\.(?:OU|ER)",
                    "(?:lsf[.-])?(\\d+)(?:[._](\\d+))?\\.(?:out|err)",
                    "flux-(\\w+)()\\.(?:out|err)")
            .map(Pattern::compile)
            .toList();

    private final String cluster;
    private final @Nullable String job;
    private final @Nullable Integer attempt;
    private final @Nullable String owner;
    private final @Nullable Pattern pattern;

    /**
     * Throws IllegalArgumentException for a bad pattern.
     *
     * @param job the id of every file's job
     * @param pattern is sought in a file's path, and its first group is the id
     */
    public JobNames(
            String cluster,
            @Nullable String job,
            @Nullable Integer attempt,
            @Nullable String owner,
            @Nullable String pattern) {
        this.cluster = cluster;
        this.job = job;
        this.attempt = attempt;
        this.owner = owner;
        this.pattern = pattern == null ? null : compile(pattern);
    }

    private static Pattern compile(String text) {
        try {
            Pattern pattern = Pattern.compile(text);
            if (pattern.groupCount() == 0) {
                throw new IllegalArgumentException(
                        "The pattern " + text + " needs a group for the job's id, as in run-(\\d+)\\.log.");
            }
            return pattern;
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "The pattern " + text + " is not a regular expression: " + e.getDescription() + ".", e);
        }
    }

    public JobName of(NamedFile file) {
        if (job != null) {
            return new JobName(cluster, job, attempt, owner, null);
        }
        Path path = Rotation.original(file.path())
                .filter(original -> idOf(file.path()).isEmpty() && Files.exists(original))
                .orElse(file.path());
        Optional<String> id = idOf(path);
        String name = id.orElse(path.getFileName().toString());
        return new JobName(
                cluster,
                name.substring(0, Math.min(name.length(), JobId.LONGEST_NAME)),
                attempt,
                owner,
                id.isPresent() ? null : path);
    }

    /** Whether the pattern finds a job in a path. */
    public boolean isSought(Path path) {
        return pattern != null && pattern.matcher(path.toString()).find();
    }

    private Optional<String> idOf(Path path) {
        if (pattern != null) {
            for (String text : List.of(path.getFileName().toString(), path.toString())) {
                Matcher matcher = pattern.matcher(text);
                if (matcher.find() && matcher.end(1) > matcher.start(1)) {
                    return Optional.of(matcher.group(1));
                }
            }
        }
        return usualId(LogNames.unpacked(path.getFileName().toString()));
    }

    /** The id in a name that a scheduler gives its jobs' output by default. */
    public static Optional<String> usualId(String name) {
        for (Pattern usual : USUAL) {
            Matcher matcher = usual.matcher(name);
            if (matcher.matches()) {
                boolean task = matcher.end(2) > matcher.start(2);
                return Optional.of(task ? matcher.group(1) + "_" + matcher.group(2) : matcher.group(1));
            }
        }
        return Optional.empty();
    }
}
