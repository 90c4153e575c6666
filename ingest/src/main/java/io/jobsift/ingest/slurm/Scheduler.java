package io.jobsift.ingest.slurm;

import java.io.IOException;
import java.time.Instant;
import java.util.List;

/** What the reader asks of Slurm. */
public interface Scheduler {
    /** The jobs that the controller knows: waiting, running, and ended in the last few minutes. */
    List<SlurmJob> queue() throws IOException, InterruptedException;

    /** The attempts that accounting has seen end since then. Throws where there is no accounting. */
    List<SlurmJob> endedSince(Instant time) throws IOException, InterruptedException;
}
