package io.jobsift.ingest.slurm;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * One round of answers from Slurm.
 *
 * @param queue the controller's jobs, by id
 * @param ended attempts that the hook or accounting says are over, oldest first
 */
record QueueSnapshot(Instant time, Map<String, SlurmJob> queue, List<SlurmJob> ended, List<HookQueue.Item> hooked) {}
