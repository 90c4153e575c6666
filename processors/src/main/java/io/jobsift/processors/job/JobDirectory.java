package io.jobsift.processors.job;

import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.JobId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A partition's jobs, and which of them a record belongs to. Each owner has a job of their own at an address. One that
 * got its key before it had an owner, or from version 1, has the address for its key.
 */
final class JobDirectory {
    private final Table<TrackedJob> jobs;

    /** By address, the keys of the jobs that are keyed by their owner. */
    private final Table<Keys> namesakes;

    JobDirectory(Task task) {
        jobs = new Table<>(task.store(), "job", TrackedJob.class, TrackedJob::fromVersionOne).cached();
        namesakes = task.table("namesakes", Keys.class);
    }

    Optional<TrackedJob> get(String key) {
        return jobs.get(key);
    }

    /**
     * The job of a shipper's id. A record that names no owner belongs to the only job at its address. Where there are
     * several, it belongs to one without an owner, since it must not show to the wrong person.
     */
    Optional<TrackedJob> find(JobId id) {
        if (id.owner() != null) {
            return jobs.get(id.keyed(id.owner(), true).key())
                    .or(() -> jobs.get(id.address()).filter(job -> Objects.equals(job.id.owner(), id.owner())));
        }
        List<TrackedJob> all =
                at(id.address()).stream().filter(job -> !job.ownersAlone).toList();
        return all.stream()
                .filter(job -> all.size() == 1 || job.id.owner() == null)
                .findFirst();
    }

    /** Makes the job that {@link #find} did not find. */
    TrackedJob create(JobId id) {
        TrackedJob job =
                add(id.keyed(id.owner(), id.owner() != null || !at(id.address()).isEmpty()), Phase.RUNNING);
        job.ownersAlone = id.owner() != null && id.keyedByOwner();
        return job;
    }

    TrackedJob add(JobId keyed, Phase phase) {
        TrackedJob job = new TrackedJob(keyed, keyed.key(), phase);
        if (keyed.keyedByOwner()) {
            List<String> keys = new ArrayList<>(keysAt(keyed.address()));
            keys.add(job.key);
            namesakes.put(keyed.address(), new Keys(keys));
        }
        return job;
    }

    List<TrackedJob> at(String address) {
        return Stream.concat(Stream.of(address), keysAt(address).stream())
                .flatMap(key -> jobs.get(key).stream())
                .toList();
    }

    void put(TrackedJob job) {
        jobs.put(job.key, job);
    }

    void remove(TrackedJob job) {
        jobs.remove(job.key);
        if (job.id.keyedByOwner()) {
            List<String> keys = new ArrayList<>(keysAt(job.id.address()));
            keys.remove(job.key);
            if (keys.isEmpty()) {
                namesakes.remove(job.id.address());
            } else {
                namesakes.put(job.id.address(), new Keys(keys));
            }
        }
    }

    private List<String> keysAt(String address) {
        return namesakes.get(address).map(Keys::keys).orElse(List.of());
    }

    record Keys(List<String> keys) {}
}
