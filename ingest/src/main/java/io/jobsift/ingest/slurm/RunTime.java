package io.jobsift.ingest.slurm;

import io.jobsift.ingest.file.FileAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** When a job's writes can have happened, by a file's time. */
final class RunTime {
    /** How far a file server's clock may differ from the controller's. */
    static final Duration SKEW = Duration.ofSeconds(2);

    /** Processes print while they are being killed, after the recorded end; much later, it is another job. */
    private static final Duration LAST_WORDS = Duration.ofMinutes(5);

    /** When a file was last written. */
    enum Written {
        /** It is absent, or its time cannot be read. */
        NEVER,
        BEFORE,
        DURING,
        AFTER
    }

    private RunTime() {}

    /** A link is judged by its own time, so that nothing shows of a file that is not the owner's. */
    static Written of(SlurmJob job, OutputFile file, FileAccess owned) {
        Instant modified;
        try {
            modified = owned.stat(file.path()).modified();
        } catch (IOException refused) {
            try {
                // Another user's file is not the job's merely because its name holds the same number.
                if (file.basis() == OutputFile.Basis.ID_IN_NAME
                        || (!file.isPromised() && Files.isDirectory(file.path()))) {
                    return Written.NEVER;
                }
                modified = Files.getLastModifiedTime(file.path(), LinkOption.NOFOLLOW_LINKS)
                        .toInstant();
            } catch (IOException absent) {
                return Written.NEVER;
            }
        }
        // A file that the script only names may be the last job's, from a moment ago.
        boolean lenient = file.isPromised() || file.exclusive();
        if (modified.isBefore(lenient ? job.started().minus(SKEW) : job.started())) {
            return Written.BEFORE;
        }
        Instant ended = job.ended();
        return ended != null && modified.isAfter(ended.plus(LAST_WORDS)) ? Written.AFTER : Written.DURING;
    }

    /** Why a file that was not read makes the report incomplete; empty if it does not. */
    static Optional<String> whyUnread(OutputFile file, Written written) {
        return Optional.ofNullable(
                switch (written) {
                    case NEVER -> file.isPromised() ? "The output file " + file.path() + " was not found." : null;
                    case BEFORE ->
                        file.isPromised()
                                ? file.path() + " was last written before the job started, so it was not read."
                                : null;
                    case DURING -> null;
                    case AFTER ->
                        file.isCertain()
                                ? "A later run wrote to " + file.path() + " before it was read to the end."
                                : null;
                });
    }

    /** Slurm's times are whole seconds, so a job may have written until the next one. */
    static Instant lastWrite(SlurmJob job) {
        Instant ended = job.ended();
        return ended == null ? Instant.MAX : ended.plusSeconds(1);
    }
}
