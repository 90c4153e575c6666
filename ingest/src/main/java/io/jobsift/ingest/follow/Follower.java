package io.jobsift.ingest.follow;

import io.jobsift.ingest.Heartbeats;
import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.spool.DeferredWrites;
import io.jobsift.ingest.tail.JobFiles;
import io.jobsift.ingest.tail.JobTraits;
import io.jobsift.ingest.tail.PollScheduler;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows paths for as long as it is ticked, and sorts the files that appear into jobs. */
public final class Follower implements AutoCloseable {
    private static final int TICKS_PER_SEARCH = 5;
    private static final int FOLDERS_PER_TICK = 200;

    /** Between a rotation's rename and the next write, a job may have no file. */
    private static final Duration VANISHED_GRACE = Duration.ofMinutes(1);

    private final Shipper shipper;
    private final List<Discovery> places;
    private final Settings settings;
    private final FileAccess access;
    private final Map<JobName, Followed> jobs = new HashMap<>();
    private final PollScheduler<Followed> turns = new PollScheduler<>();
    private final List<Followed> gone = new ArrayList<>();
    private final Heartbeats heartbeats;
    private int ticksToSearch;

    /**
     * @param endAfter a job whose files have been quiet for this long is ended
     * @param endWhenGone whether a job whose files have all been removed is ended
     * @param followable whether a file that has appeared is plain text
     */
    public record Settings(
            JobNames names,
            JobTraits traits,
            @Nullable Duration endAfter,
            boolean endWhenGone,
            Predicate<Path> followable) {}

    public Follower(Shipper shipper, List<Discovery> places, Settings settings, FileAccess access) {
        this.shipper = shipper;
        this.places = places;
        this.settings = settings;
        this.access = access;
        this.heartbeats = new Heartbeats(shipper, null);
    }

    /** To be called every {@link PollScheduler#TICK}. */
    public void tick() throws IOException {
        if (ticksToSearch-- == 0) {
            search();
            int folders = places.stream().mapToInt(Discovery::folders).sum();
            ticksToSearch = Math.max(TICKS_PER_SEARCH, folders / FOLDERS_PER_TICK) - 1;
        }
        turns.tick();
        DeferredWrites writes = shipper.spool().deferredWrites();
        if (!gone.isEmpty()) {
            gone.forEach(this::forget);
            gone.clear();
            // A file of such a job may come back, and its checkpoints must then say that it had ended.
            writes.settle();
        }
        writes.writeDue();
        heartbeats.sendIfDue(() -> jobs.values().stream()
                .map(followed -> followed.job.files())
                .filter(JobFiles::needsHeartbeat)
                .map(JobFiles::job)
                .toList());
    }

    private void forget(Followed followed) {
        followed.job.close();
        turns.remove(followed);
        jobs.remove(followed.name);
    }

    private void search() throws IOException {
        for (Discovery place : places) {
            for (NamedFile file : place.newFiles(shipper.clock().instant(), shipper.notices())) {
                if (!settings.followable().test(file.path())) {
                    continue;
                }
                JobName name = settings.names().of(file);
                Followed followed = jobs.get(name);
                if (followed == null) {
                    followed = new Followed(name, new NamedJob(shipper, name, settings.traits(), access));
                    jobs.put(name, followed);
                }
                followed.job.watch(file);
                turns.add(followed);
            }
        }
    }

    @Override
    public void close() {
        jobs.values().forEach(followed -> followed.job.close());
    }

    private final class Followed implements PollScheduler.Item {
        private final JobName name;
        private final NamedJob job;
        private Instant changed = shipper.clock().instant();

        Followed(JobName name, NamedJob job) {
            this.name = name;
            this.job = job;
        }

        @Override
        public boolean poll() {
            try {
                if (job.poll()) {
                    changed = shipper.clock().instant();
                    return true;
                }
                endIfOver();
            } catch (IOException e) {
                shipper.notices().accept("Cannot follow job " + name.job() + ": " + IoFailures.of(e));
            }
            return false;
        }

        @Override
        public boolean pollActive() {
            boolean more = job.files().pollActive();
            if (more) {
                changed = shipper.clock().instant();
            }
            return more;
        }

        @Override
        public boolean looksUnchanged() {
            return job.files().looksUnchanged();
        }

        @Override
        public int files() {
            return job.files().sources();
        }

        private void endIfOver() throws IOException {
            if (job.files().sources() == 0) {
                return;
            }
            boolean vanished = settings.endWhenGone()
                    && job.files().isGone()
                    && job.files().newcomers().isEmpty();
            if (vanished ? isQuietFor(VANISHED_GRACE) : isQuietFor(settings.endAfter())) {
                if (job.files().ending() == null || job.files().hasOpenSources()) {
                    job.files().refresh();
                    job.end(null);
                }
                if (vanished) {
                    gone.add(this);
                }
            }
        }

        private boolean isQuietFor(@Nullable Duration time) {
            return time != null && shipper.clock().instant().isAfter(changed.plus(time));
        }
    }
}
