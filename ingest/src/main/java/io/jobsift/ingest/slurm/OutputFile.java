package io.jobsift.ingest.slurm;

import java.nio.file.Path;

/**
 * A file that a job writes, or may write.
 *
 * @param exclusive its name holds the job's id, so no other job writes to it
 */
record OutputFile(Path path, Basis basis, WriteMode mode, boolean exclusive) {
    /** Why it is taken for the job's, from the surest reason to the weakest. */
    enum Basis {
        /** It is the batch script's stdout or stderr. */
        DECLARED,
        /** The job's comment names it for jobsift. */
        COMMENT,
        /** The script sends output to it. */
        REDIRECTED,
        MENTIONED,
        ID_IN_NAME
    }

    /** Whether the job surely writes to it, if it is there. */
    boolean isCertain() {
        return basis.compareTo(Basis.REDIRECTED) <= 0;
    }

    /** Whether the report is incomplete without it. */
    boolean isPromised() {
        return basis == Basis.DECLARED || basis == Basis.COMMENT;
    }
}
