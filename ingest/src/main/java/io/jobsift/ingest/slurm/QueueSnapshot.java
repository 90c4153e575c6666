package io.jobsift.ingest.slurm;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * One round of answers from Slurm.
 *
 * @param time no later than the controller's answer
 * @param queue the controller's jobs, by id
 * @param ended attempts that the hook or accounting says are over, oldest first
 * @param neverRan tasks of arrays that were cancelled while they waited; each comes once
 */
record QueueSnapshot(
        Instant time,
        Map<String, SlurmJob> queue,
        List<SlurmJob> ended,
        List<SlurmJob> neverRan,
        List<HookQueue.Item> hooked) {}
