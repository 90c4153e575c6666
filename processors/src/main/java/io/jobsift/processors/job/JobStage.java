package io.jobsift.processors.job;

import io.jobsift.processors.event.EventCounter;
import io.jobsift.processors.message.Coverage;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.DeferredWork;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.processors.runtime.Watermark;
import io.jobsift.processors.source.Shipments;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Stage two: merges what is learnt of each job, and publishes its events and reports. */
public final class JobStage implements Stage {
    private static final long SHORTEST_WAIT_MILLIS = 200;
    private static final long SHORTEST_GAP_MILLIS = 1000;
    private static final long LONGEST_GAP_MILLIS = 10_000;
    private static final long MILLIS_PER_EVENT = 10;

    private final Task task;
    private final Watermark watermark;
    private final SilenceDeadlines silences;
    private final Timers timers;
    private final DeferredWork deferred;
    private final Table<TrackedJob> jobs;
    private final SourceLedger ledger;
    private final JudgeInputs inputs;
    private final EventCounter events;
    private final Lookups lookups;
    private final ReportPublisher publisher;
    private long hurried;

    public JobStage(Task task) {
        this.task = task;
        watermark = new Watermark(task);
        silences = new SilenceDeadlines(task.deadlines(), watermark);
        timers = new Timers(task.store(), "timer");
        jobs = task.table("job", TrackedJob.class);
        ledger = new SourceLedger(task);
        inputs = new JudgeInputs(task);
        events = new EventCounter(task, watermark);
        lookups = new Lookups(task);
        publisher = new ReportPublisher(task, ledger, inputs, lookups);
        deferred = new DeferredWork(task.context(), task.store(), key -> update(key, job -> Urgency.NOW));
    }

    @Override
    public void accept(Input input) {
        Digest digest = Codec.decode(input.value(), Digest.class);
        long time = input.time();
        if (digest instanceof Digest.Tick tick) {
            tick(tick);
        } else if (digest instanceof Digest.Unreadable) {
            lost(input);
        } else if (digest instanceof Digest.Shipped shipped) {
            hear(shipped.shipment().job(), time, job -> shipped(job, shipped.shipment(), time));
        } else if (digest instanceof Digest.Counted counted) {
            hear(counted.job(), time, job -> counted(job, counted, time));
        } else if (digest instanceof Digest.Read read) {
            hear(read.job(), time, job -> read(job, read, time));
        } else if (digest instanceof Digest.Decided decided) {
            decide(decided.decision(), time);
        } else {
            jobs.get(input.key()).ifPresent(job -> {
                job.updated = Math.max(job.updated, time);
                settle(job, learn(job, digest));
            });
        }
    }

    @Override
    public void lost(Input input) {
        Shipments.jobOf(input.key()).ifPresent(key -> {
            inputs.unreadable.put(key, inputs.unreadable.get(key).orElse(0L) + 1);
            timers.noLaterThan(key, input.time() + task.deadlines().expiry().toMillis());
            update(key, job -> Urgency.SOON);
        });
    }

    /** Takes in something that a shipper of the job sent. */
    private void hear(JobId id, long time, Function<TrackedJob, Urgency> change) {
        String key = id.key();
        TrackedJob job = jobs.get(key).orElseGet(() -> new TrackedJob(id, key));
        boolean news = job.heard == 0 || job.state() == JobState.LOST || (job.id.owner() == null && id.owner() != null);
        int missing = job.missing.size();
        if (job.heard == 0 && job.revision > 0) {
            // It was overruled after it had expired, and that decision was not about what comes now.
            inputs.decisions.remove(key);
            job.ended = 0;
        }
        job.id = job.id.owner() == null ? id : job.id;
        job.seen = job.seen == 0 ? time : job.seen;
        job.heard = Math.max(job.heard, time);
        job.updated = Math.max(job.updated, time);
        job.lost = false;
        Urgency urgency = change.apply(job);
        settle(job, urgency == Urgency.NONE ? Urgency.soonIf(news || job.missing.size() > missing) : urgency);
    }

    private Urgency shipped(TrackedJob job, Shipment shipment, long time) {
        boolean news = false;
        if (shipment instanceof Shipment.Started started) {
            news = start(job, started);
        } else if (shipment instanceof Shipment.Announced announced) {
            news = ledger.announce(job, announced);
        } else if (shipment instanceof Shipment.Ended ended) {
            if (job.end(ended.ending(), time)) {
                lookups.allocate(job, inputs.info(job), List.of());
                news = true;
            }
            news |= ledger.expect(job, ended.shippers());
        }
        if (news) {
            job.progress(time);
        }
        return Urgency.soonIf(news);
    }

    private boolean start(TrackedJob job, Shipment.Started started) {
        JobInfo before = inputs.info(job);
        JobInfo info = before.updatedBy(started.info());
        Baseline given = started.baseline();
        boolean newBaseline =
                given != null && !inputs.givenBaselines.get(job.key).equals(Optional.of(given));
        if (given != null && newBaseline) {
            inputs.givenBaselines.put(job.key, given);
        }
        if (info.equals(before)) {
            return newBaseline;
        }
        inputs.infos.put(job.key, info);
        if (!info.hosts().equals(before.hosts()) || !Objects.equals(info.started(), before.started())) {
            lookups.allocate(job, info, before.hosts());
        }
        if (given == null && !Lookups.seriesOf(job, info).equals(Lookups.seriesOf(job, before))) {
            lookups.askForBaseline(job, info);
        }
        return true;
    }

    /** Stage one forgets a source before its job is forgotten here, and would count what is sent after that again. */
    private Urgency counted(TrackedJob job, Digest.Counted counted, long time) {
        boolean fresh = ledger.enrol(job, counted.source())
                .filter(entry -> counted.offset() >= entry.reach().read())
                .isPresent();
        if (fresh) {
            events.add(job, counted, time);
        }
        return Urgency.NONE;
    }

    private Urgency read(TrackedJob job, Digest.Read read, long time) {
        SourceLedger.Entry before = ledger.enrol(job, read.source()).orElse(null);
        Coverage reach = read.reach();
        if (before == null || reach.read() < before.reach().read()) {
            return Urgency.NONE;
        }
        if (reach.read() > before.reach().read()) {
            job.progress(time);
            job.held |= reach.held();
            if (read.written() > 0) {
                job.lastOutput = Math.max(job.lastOutput, read.written());
                job.rhythm = job.rhythm.output(time, task.deadlines().stall());
            }
        }
        long judged = before.judged();
        int alarm = before.alarm();
        byte[] evidence = read.evidence();
        if (evidence != null && judged != reach.read()) {
            inputs.putEvidence(job, read.source(), evidence);
            judged = reach.read();
            alarm = job.publishedAlarm == ReportPublisher.FATAL ? alarm : publisher.alarm(job, evidence);
        }
        SourceLedger.Entry after = new SourceLedger.Entry(before.source(), before.announced(), reach, judged, alarm);
        ledger.replace(job, before, after);
        if (alarm > Math.max(before.alarm(), job.publishedAlarm)) {
            return Urgency.NOW;
        }
        return Urgency.soonIf(!after.equals(before) || job.pendingBatches > 0);
    }

    /** Takes in what other stages have worked out. */
    private Urgency learn(TrackedJob job, Digest digest) {
        if (digest instanceof Digest.FromHost host) {
            job.unanswered -= host.answer() ? 1 : 0;
            byte[] evidence = host.evidence();
            if (!inputs.putHostEvidence(job, host.host(), evidence)) {
                return Urgency.soonIf(host.answer() && job.unanswered == 0);
            }
            return evidence != null && publisher.alarm(job, evidence) > job.publishedAlarm ? Urgency.NOW : Urgency.SOON;
        }
        if (digest instanceof Digest.LastValid last) {
            job.unanswered--;
            Optional.ofNullable(last.baseline()).ifPresent(baseline -> inputs.defaultBaselines.put(job.key, baseline));
            return Urgency.SOON;
        }
        if (digest instanceof Digest.Reread reread) {
            job.rejudged = job.publishedFinal;
            ledger.find(job, reread.source())
                    .filter(entry -> entry.judged() == reread.length())
                    .ifPresent(entry -> inputs.putEvidence(job, reread.source(), reread.evidence()));
        }
        return Urgency.LATER;
    }

    private void decide(Decision decision, long time) {
        Report seen = decision.report();
        TrackedJob job = jobs.get(seen.key()).orElseGet(() -> {
            TrackedJob expired = new TrackedJob(seen.id(), seen.key());
            Timing timing = seen.timing();
            expired.seen = timing == null ? time : timing.seen().toEpochMilli();
            expired.ended = timing == null || timing.ended() == null
                    ? 0
                    : timing.ended().toEpochMilli();
            expired.lastOutput = timing == null || timing.lastOutput() == null
                    ? 0
                    : timing.lastOutput().toEpochMilli();
            return expired;
        });
        inputs.decisions.put(job.key, decision);
        job.revision = Math.max(job.revision, seen.revision());
        job.updated = Math.max(job.updated, time);
        settle(job, Urgency.NOW);
    }

    private void tick(Digest.Tick tick) {
        watermark.advance(tick.partition(), tick.time());
        for (String key : timers.due(watermark.now())) {
            task.attempt(() -> jobs.get(key).ifPresentOrElse(this::wake, () -> forget(key)), ignored -> {});
        }
        events.dropOldMinutes();
    }

    private void wake(TrackedJob job) {
        if (silences.expired(job)) {
            expire(job);
            return;
        }
        boolean changed = silences.apply(job);
        if (changed) {
            job.updated = Math.max(job.updated, watermark.now());
        }
        settle(job, changed ? Urgency.NOW : Urgency.NONE);
    }

    /** A job whose end was never told gets a final report too, so that nobody waits for it for ever. */
    private void expire(TrackedJob job) {
        if (job.heard > 0 && !job.finished()) {
            job.lost = true;
            job.overdue = true;
            job.updated = watermark.now();
        }
        publish(job);
        forget(job.key);
    }

    private void forget(String key) {
        jobs.remove(key);
        ledger.forget(key);
        inputs.forget(key);
    }

    private void update(String key, Function<TrackedJob, Urgency> change) {
        task.attempt(() -> jobs.get(key).ifPresent(job -> settle(job, change.apply(job))), ignored -> {});
    }

    /** Stores the job, and publishes what has changed now or later. */
    private void settle(TrackedJob job, Urgency urgency) {
        // "verdict --wait" must never take an earlier attempt's report, or an outdated final one, for the answer.
        boolean awaited = job.revision == 0 || job.finished() || job.publishedFinal;
        if (urgency == Urgency.NOW || (urgency == Urgency.SOON && awaited)) {
            int alarm = job.publishedAlarm;
            publish(job);
            if (job.publishedAlarm > alarm) {
                hurry();
            }
        } else if (urgency != Urgency.NONE) {
            deferred.within(job.key, waitMillis(job));
        }
        if (job.eventsDue > 0) {
            deferred.within(job.key, job.eventsDue - task.context().currentSystemTimeMs());
        }
        jobs.put(job.key, job);
        timers.noLaterThan(job.key, silences.next(job));
    }

    /** Commits without waiting for the interval, but not once for each job when many fail together. */
    private void hurry() {
        long now = task.context().currentSystemTimeMs();
        if (now - hurried >= SHORTEST_GAP_MILLIS) {
            hurried = now;
            task.context().commit();
        }
    }

    private void publish(TrackedJob job) {
        deferred.cancel(job.key);
        task.attempt(() -> events.publish(job), failure -> {
            job.pendingBatches = 0;
            job.eventsDue = 0;
            job.miss("some lines in search, as counting them failed");
        });
        publisher.publish(job);
    }

    /** Young and ended jobs are the ones that people watch. Many sources or events make a report dear. */
    private long waitMillis(TrackedJob job) {
        long age = job.ending == null ? job.updated - job.seen : 0;
        long wanted = Math.max(age / 60, job.changedEvents * MILLIS_PER_EVENT);
        long gap = Math.max(SHORTEST_GAP_MILLIS, Math.min(LONGEST_GAP_MILLIS, wanted)) + job.sources / 2;
        return Math.max(
                SHORTEST_WAIT_MILLIS,
                Math.min(gap, job.publishedAt + gap - task.context().currentSystemTimeMs()));
    }

    private enum Urgency {
        NONE,
        /** With the next report that the throttle allows. */
        LATER,
        /** The same, unless someone may be waiting for this report. */
        SOON,
        NOW;

        static Urgency soonIf(boolean news) {
            return news ? SOON : NONE;
        }
    }
}
