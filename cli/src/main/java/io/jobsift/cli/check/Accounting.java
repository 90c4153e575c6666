package io.jobsift.cli.check;

import io.jobsift.cli.common.LogFile;
import io.jobsift.config.UserError;
import io.jobsift.ingest.logs.LogNames;
import io.jobsift.ingest.slurm.JobLookup;
import io.jobsift.ingest.slurm.SlurmJob;
import io.jobsift.schemas.ArrayTasks;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks Slurm's accounting about the job behind a {@code slurm-N.out}. Without an answer, the log decides. */
final class Accounting {
    private Accounting() {}

    /** Loaded only for a file that has such a name. */
    private static final class Slurm {
        static final Pattern NAME = Pattern.compile("slurm-(\\d{1,9}(?:_\\d{1,9})?)\\.(?:out|err)");
        static final JobLookup LOOKUP = new JobLookup();

        private Slurm() {}
    }

    /** @param known the job's id, if the files' names need not tell it */
    static Optional<SlurmJob> lookUp(List<LogFile> files, Optional<String> known) {
        Map<String, Path> jobs = new HashMap<>();
        for (LogFile file : files) {
            Path path = file.path();
            if (path != null && known.isPresent()) {
                jobs.put(known.get(), path);
            } else if (path != null && file.name().contains("slurm-")) {
                Matcher name = Slurm.NAME.matcher(LogNames.unpacked(String.valueOf(path.getFileName())));
                if (name.matches()) {
                    jobs.put(name.group(1), path);
                }
            }
        }
        if (jobs.size() != 1) {
            return Optional.empty();
        }
        Map.Entry<String, Path> job = jobs.entrySet().iterator().next();
        try {
            return Slurm.LOOKUP.attemptAt(
                    job.getKey(), Instant.ofEpochMilli(job.getValue().toFile().lastModified()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** All tasks that Slurm knows of an array, also those that have no file yet. */
    static Optional<ArrayTasks> tasksOf(String array) {
        try {
            return Optional.ofNullable(Slurm.LOOKUP.find(array).tasks());
        } catch (IOException e) {
            throw new UserError("Cannot tell which tasks the array " + array + " has. " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
