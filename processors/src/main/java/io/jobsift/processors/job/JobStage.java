package io.jobsift.processors.job;

import io.jobsift.processors.event.EventCounter;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.DeferredWork;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.processors.runtime.Watermark;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Stage two: finds the job that a digest is about, has it changed, and decides when its report is published. */
public final class JobStage implements Stage {
    private static final long SHORTEST_WAIT_MILLIS = 200;
    private static final long SHORTEST_GAP_MILLIS = 1000;
    private static final long LONGEST_GAP_MILLIS = 10_000;
    private static final String UNCLAIMED = "records that name no owner, as several owners have a job of this id";

    private final Task task;
    private final ReportListener listener;
    private final Watermark watermark;
    private final Timers timers;
    private final DeferredWork deferred;
    private final JobDirectory jobs;
    private final FollowedClusters followed;
    private final SourceLedger ledger;
    private final JudgeInputs inputs;
    private final SilenceDeadlines silences;
    private final EventCounter events;
    private final ReportPublisher publisher;
    private final JobUpdates updates;

    public JobStage(Task task, ReportListener listener) {
        this.task = task;
        this.listener = listener;
        watermark = new Watermark(task);
        timers = new Timers(task.store(), "timer");
        jobs = new JobDirectory(task);
        followed = new FollowedClusters(task);
        ledger = new SourceLedger(task);
        inputs = new JudgeInputs(task);
        silences = new SilenceDeadlines(task.deadlines(), watermark, inputs);
        events = new EventCounter(task, watermark);
        publisher = new ReportPublisher(task, ledger, inputs, listener);
        updates = new JobUpdates(task, ledger, inputs, events, publisher, followed);
        deferred = new DeferredWork(task, key -> jobs.get(key).ifPresent(this::catchUp));
    }

    @Override
    public void accept(Input input) {
        Digest digest = Codec.decode(input.value(), Digest.class);
        long time = input.time();
        if (digest instanceof Digest.Read read) {
            hear(read.job(), time, job -> updates.read(job, read, time));
        } else if (digest instanceof Digest.Logged logged) {
            hear(logged.job(), time, job -> updates.logged(job, logged.source(), logged.block()));
        } else if (digest instanceof Digest.Counted counted) {
            hear(counted.job(), time, job -> updates.counted(job, counted, time));
        } else if (digest instanceof Digest.Shipped shipped) {
            hear(shipped.shipment().job(), time, job -> updates.shipped(job, shipped.shipment(), time));
        } else if (digest instanceof Digest.Alive alive) {
            jobs.find(alive.job())
                    .filter(job -> job.phase() != Phase.ARCHIVED)
                    .ifPresent(job -> hear(job, time, _job -> Urgency.NONE));
        } else if (digest instanceof Digest.Claimed claimed) {
            claim(claimed.job(), time);
        } else if (digest instanceof Digest.Decided decided) {
            decide(decided.decision(), time);
        } else if (digest instanceof Digest.FromHost host) {
            learn(jobs.get(Routes.jobKeyIn(input.key())), time, job -> updates.fromHost(job, host));
        } else if (digest instanceof Digest.LastValid last) {
            learn(jobs.get(Routes.jobKeyIn(input.key())), time, job -> updates.lastValid(job, last));
        } else if (digest instanceof Digest.Reread reread) {
            JobId id = reread.job();
            learn(id == null ? jobs.get(input.key()) : jobs.find(id), time, job -> updates.reread(job, reread));
        } else if (digest instanceof Digest.Followed cluster) {
            followed.heard(cluster.cluster(), time);
        } else if (digest instanceof Digest.Tick tick) {
            tick(tick);
        } else {
            lost(input);
        }
    }

    /** Whose the record was is not known, so it is missing from all jobs at its address. */
    @Override
    public void lost(Input input) {
        Routes.addressIn(input.key()).ifPresent(address -> {
            inputs.unreadable.put(address, inputs.unreadable.get(address).orElse(0L) + 1);
            timers.noLaterThan(address, input.time() + task.deadlines().expiry().toMillis());
            task.attempt(() -> jobs.at(address).forEach(job -> settle(job, Urgency.SOON)));
        });
    }

    /** Takes in something that a shipper of the job sent. */
    private void hear(JobId id, long time, Function<TrackedJob, Urgency> change) {
        TrackedJob job = jobs.find(id).orElseGet(() -> jobs.create(id));
        hear(job, time, change);
        if (job.id.owner() == null) {
            for (TrackedJob other : jobs.at(id.address())) {
                if (other.id.owner() != null && !other.ownersAlone && !other.finished() && other.miss(UNCLAIMED)) {
                    settle(other, Urgency.SOON);
                }
            }
        }
    }

    private void hear(TrackedJob job, long time, Function<TrackedJob, Urgency> change) {
        boolean news = job.heard == 0 || job.phase() == Phase.LOST;
        int missing = job.missing.size();
        if (job.phase() == Phase.ARCHIVED) {
            // The decision was about the job that has expired, and not about what comes now.
            inputs.decisions.remove(job.key);
            job.ended = 0;
        }
        if (job.phase() == Phase.ARCHIVED || job.phase() == Phase.LOST) {
            job.moveTo(Phase.RUNNING);
        }
        job.seen = job.seen == 0 ? time : job.seen;
        job.heard = Math.max(job.heard, time);
        job.updated = Math.max(job.updated, time);
        Urgency urgency = change.apply(job);
        settle(job, urgency == Urgency.NONE ? Urgency.soonIf(news || job.missing.size() > missing) : urgency);
    }

    /** The only job at an address takes the first owner that a line names, and keeps its key. */
    private void claim(JobId id, long time) {
        List<TrackedJob> all = jobs.at(id.address());
        if (all.size() == 1 && all.get(0).id.owner() == null && !all.get(0).id.keyedByOwner()) {
            TrackedJob job = all.get(0);
            job.id = id.keyed(id.owner(), false);
            hear(job, time, _job -> Urgency.SOON);
        } else {
            hear(id, time, _job -> Urgency.NONE);
        }
    }

    /** Takes in what another stage has worked out. */
    private void learn(Optional<TrackedJob> found, long time, Function<TrackedJob, Urgency> change) {
        found.ifPresent(job -> {
            job.updated = Math.max(job.updated, time);
            settle(job, change.apply(job));
        });
    }

    private void decide(Decision decision, long time) {
        Report seen = decision.report();
        TrackedJob job = jobs.get(seen.key()).orElseGet(() -> archive(seen, time));
        inputs.decisions.put(job.key, decision);
        job.revision = Math.max(job.revision, seen.revision());
        job.updated = Math.max(job.updated, time);
        settle(job, Urgency.NOW);
        task.commitSoon();
    }

    private TrackedJob archive(Report report, long time) {
        TrackedJob job = jobs.add(report.id(), Phase.ARCHIVED);
        Timing timing = report.timing();
        job.seen = timing == null ? time : timing.seen().toEpochMilli();
        job.ended =
                timing == null || timing.ended() == null ? 0 : timing.ended().toEpochMilli();
        job.lastOutput = timing == null || timing.lastOutput() == null
                ? 0
                : timing.lastOutput().toEpochMilli();
        return job;
    }

    private void tick(Digest.Tick tick) {
        watermark.advance(tick.partition(), tick.time());
        for (String key : timers.due(watermark.now())) {
            task.attempt(() -> jobs.get(key).ifPresentOrElse(this::wake, () -> forgetIfVacant(key)));
        }
        events.dropOldMinutes();
        followed.dropDue(watermark.now());
        listener.tick(watermark.now());
    }

    private void wake(TrackedJob job) {
        if (silences.expired(job)) {
            expire(job);
        } else if (silences.apply(job)) {
            job.updated = Math.max(job.updated, watermark.now());
            settle(job, Urgency.NOW);
        } else {
            timers.noLaterThan(job.key, silences.next(job));
        }
    }

    /** A job whose end was never told gets a final report too, so that nobody waits for it for ever. */
    private void expire(TrackedJob job) {
        if (!job.finished()) {
            job.moveTo(job.phase() == Phase.ENDED ? Phase.OVERDUE : Phase.ABANDONED);
            job.updated = watermark.now();
        }
        publish(job);
        jobs.remove(job);
        ledger.forget(job.key);
        inputs.forget(job.key);
        forgetIfVacant(job.id.address());
    }

    private void forgetIfVacant(String address) {
        if (jobs.at(address).isEmpty()) {
            inputs.unreadable.remove(address);
        }
    }

    /** Does what was put off and is due. */
    private void catchUp(TrackedJob job) {
        if (job.reportDue > 0 && task.now() >= job.reportDue) {
            settle(job, Urgency.NOW);
        } else if (task.now() >= job.events.due()) {
            publishEvents(job);
            settle(job, Urgency.NONE);
        } else {
            putOff(job);
        }
    }

    /** Stores the job, and publishes what has changed now or later. */
    private void settle(TrackedJob job, Urgency urgency) {
        // "verdict --wait" must never take an earlier attempt's report, or an outdated final one, for the answer.
        boolean awaited = job.revision == 0 || job.finished() || job.publishedFinal;
        if (urgency == Urgency.NOW || (urgency == Urgency.SOON && awaited) || job.finished() != job.publishedFinal) {
            int alarm = job.publishedAlarm;
            publish(job);
            if (awaited || job.publishedAlarm > alarm) {
                task.commitSoon();
            }
        } else if (urgency != Urgency.NONE && job.reportDue == 0) {
            job.reportDue = task.now() + waitMillis(job);
        }
        putOff(job);
        jobs.put(job);
        timers.noLaterThan(job.key, silences.next(job));
    }

    private void putOff(TrackedJob job) {
        long due = Math.min(job.reportDue > 0 ? job.reportDue : Long.MAX_VALUE, job.events.due());
        if (due < Long.MAX_VALUE) {
            deferred.within(job.key, due - task.now());
        }
    }

    private void publish(TrackedJob job) {
        job.reportDue = 0;
        publishEvents(job);
        publisher.publish(job);
    }

    private void publishEvents(TrackedJob job) {
        task.attempt(() -> events.publish(job.id, job.events, job.finished())).ifPresent(_failure -> {
            job.events.clear();
            job.miss("some lines in search, as counting them failed");
        });
    }

    /** Young and ended jobs are the ones that people watch. Many sources or events make a report dear. */
    private long waitMillis(TrackedJob job) {
        long age = job.ended == 0 ? job.updated - job.seen : 0;
        long wanted = Math.max(age / 60, job.events.gapMillis());
        long gap = Math.max(SHORTEST_GAP_MILLIS, Math.min(LONGEST_GAP_MILLIS, wanted)) + job.sources / 2;
        return Math.max(SHORTEST_WAIT_MILLIS, Math.min(gap, job.publishedAt + gap - task.now()));
    }
}
