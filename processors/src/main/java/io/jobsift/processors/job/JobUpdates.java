package io.jobsift.processors.job;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.processors.event.EventCounter;
import io.jobsift.processors.message.Coverage;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Task;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.LogBlock;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Step;
import io.jobsift.schemas.Topic;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What each digest changes of its job, and how soon that must show. */
final class JobUpdates {
    private final Task task;
    private final SourceLedger ledger;
    private final JudgeInputs inputs;
    private final EventCounter events;
    private final Lookups lookups;
    private final ReportPublisher publisher;
    private final FollowedClusters followed;

    JobUpdates(
            Task task,
            SourceLedger ledger,
            JudgeInputs inputs,
            EventCounter events,
            ReportPublisher publisher,
            FollowedClusters followed) {
        this.task = task;
        this.ledger = ledger;
        this.inputs = inputs;
        this.events = events;
        this.lookups = new Lookups(task);
        this.publisher = publisher;
        this.followed = followed;
    }

    Urgency shipped(TrackedJob job, Shipment shipment, long time) {
        Ending before = job.outcome();
        Step step = shipment.job().step();
        job.shippedWhole |= step == null;
        boolean news = step != null && ledger.step(job, step, shipment instanceof Shipment.Ended);
        if (shipment instanceof Shipment.Started started) {
            news |= start(job, started);
        } else if (shipment instanceof Shipment.Announced announced) {
            news |= ledger.announce(job, announced);
        } else if (shipment instanceof Shipment.Ended ended) {
            if (step == null) {
                job.ending = WorstEnding.of(job.ending, ended.ending());
            } else {
                job.steps = job.steps.plus(step, ended.ending(), followed.contains(job.id.cluster()));
            }
            news |= ledger.expect(job, ended.shippers());
        }
        if (!Objects.equals(job.outcome(), before)) {
            job.outcomeChanged(time);
            lookups.allocate(job, inputs.info(job), List.of());
            return Urgency.SOON;
        }
        if (news) {
            job.progress(time);
        }
        // A running job's report does not list its sources.
        return Urgency.soonIf(news && !(shipment instanceof Shipment.Announced && job.phase() == Phase.RUNNING));
    }

    Urgency logged(TrackedJob job, Source source, Digest.Block block) {
        LogBlock stored = new LogBlock(
                job.id,
                source,
                block.offset(),
                block.firstLine(),
                block.newlines(),
                Instant.ofEpochMilli(block.time()),
                block.bytes());
        task.send(Topic.LOGS, job.key + "/" + source.id(), Frames.encode(stored), block.time());
        return Urgency.NONE;
    }

    Urgency counted(TrackedJob job, Digest.Counted counted, long time) {
        ledger.enrol(job, counted.source())
                .ifPresent(entry -> count(job, entry, counted.offset(), counted.counts(), time));
        return Urgency.NONE;
    }

    Urgency read(TrackedJob job, Digest.Read read, long time) {
        Digest.Output output = requireNonNullElse(
                read.output(),
                new Digest.Output(0, read.written() > 0 ? List.of(time) : List.of(), 0, List.of(), List.of()));
        output.blocks().forEach(block -> logged(job, read.source(), block));
        SourceLedger.Entry before = ledger.enrol(job, read.source()).orElse(null);
        Coverage reach = read.reach();
        if (before == null || reach.read() < before.reach().read()) {
            return Urgency.NONE;
        }
        long since = output.moments().isEmpty() ? time : output.moments().get(0);
        output.counts().forEach(counts -> count(job, before, output.offset(), counts, since));
        if (reach.read() > before.reach().read()) {
            job.progress(time);
            job.held |= reach.held();
            job.lastOutput = Math.max(job.lastOutput, read.written());
            job.rhythm = job.rhythm.output(
                    output.moments(), output.rounds(), task.deadlines().stall());
        }
        long judged = before.judged();
        int alarm = before.alarm();
        byte[] evidence = read.evidence();
        if (evidence != null && judged != reach.read()) {
            inputs.putEvidence(job, read.source(), evidence);
            judged = reach.read();
            if (!read.sameFindings() && job.publishedAlarm < ReportPublisher.FATAL) {
                alarm = publisher.alarm(job, evidence);
            }
        }
        SourceLedger.Entry after = new SourceLedger.Entry(before.source(), before.announced(), reach, judged, alarm);
        ledger.replace(job, before, after);
        if (alarm > Math.max(before.alarm(), job.publishedAlarm)) {
            return Urgency.NOW;
        }
        // While a job runs, ordinary lines show in its report only with their evidence.
        boolean shows = judged != before.judged() || job.phase() != Phase.RUNNING;
        return Urgency.soonIf(shows && !after.equals(before));
    }

    Urgency fromHost(TrackedJob job, Digest.FromHost host) {
        job.unanswered -= host.answer() ? 1 : 0;
        byte[] evidence = host.evidence();
        if (!inputs.putHostEvidence(job, host.host(), evidence)) {
            return Urgency.soonIf(host.answer() && job.unanswered == 0);
        }
        return evidence != null && publisher.alarm(job, evidence) > job.publishedAlarm ? Urgency.NOW : Urgency.SOON;
    }

    Urgency lastValid(TrackedJob job, Digest.LastValid last) {
        job.unanswered--;
        Optional.ofNullable(last.baseline()).ifPresent(baseline -> inputs.defaultBaselines.put(job.key, baseline));
        return Urgency.SOON;
    }

    Urgency reread(TrackedJob job, Digest.Reread reread) {
        job.rejudged = job.publishedFinal;
        ledger.find(job, reread.source())
                .filter(entry -> entry.judged() == reread.length())
                .ifPresent(_entry -> inputs.putEvidence(job, reread.source(), reread.evidence()));
        return Urgency.LATER;
    }

    /** Stage one forgets a source before its job is forgotten here, and would count what is sent after that again. */
    private void count(TrackedJob job, SourceLedger.Entry entry, long offset, byte[] counts, long time) {
        if (offset >= entry.reach().read()) {
            events.add(job.id, job.events, new EventCounter.Batch(entry.source().label(), time, counts));
        }
    }

    private boolean start(TrackedJob job, Shipment.Started started) {
        JobInfo before = inputs.info(job);
        // A step only fills in what is not known of the whole job.
        JobInfo info = started.job().step() == null
                ? before.updatedBy(started.info())
                : started.info().updatedBy(before);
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
}
