package io.jobsift.cli.check;

import io.jobsift.cli.common.LogFile;
import io.jobsift.ingest.logs.LogNames;
import io.jobsift.ingest.slurm.JobLookup;
import io.jobsift.ingest.slurm.SlurmJob;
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

    static Optional<SlurmJob> lookUp(List<LogFile> files) {
        Map<String, Path> jobs = new HashMap<>();
        for (LogFile file : files) {
            Path path = file.path();
            if (path != null && file.name().contains("slurm-")) {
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
}
