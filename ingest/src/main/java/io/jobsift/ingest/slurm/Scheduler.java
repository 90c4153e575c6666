package io.jobsift.ingest.slurm;

import java.io.IOException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What the reader asks of Slurm. The components of a heterogeneous job come as one. */
interface Scheduler {
    /** The jobs that the controller knows: waiting, running, and ended in the last few minutes. */
    List<SlurmJob> queue() throws IOException, InterruptedException;

    /** The attempts that accounting has seen end since then, without their steps. Throws where there is no accounting. */
    List<SlurmJob> endedSince(Instant time) throws IOException, InterruptedException;

    /** All attempts of these jobs that accounting has, with their steps. Throws likewise. */
    List<AccountingFormat.Attempt> accounted(Collection<String> ids) throws IOException, InterruptedException;

    /** Empty if the controller has forgotten the job or will not tell. */
    String script(SlurmJob job) throws InterruptedException;

    /** Likewise. */
    Optional<String> mailUser(SlurmJob job) throws InterruptedException;

    /** The machine's own name for a node; empty if it is not known. */
    String hostName(String node) throws InterruptedException;

    /** What a job that does not say does to an older output file. */
    WriteMode usualWriteMode() throws InterruptedException;
}
