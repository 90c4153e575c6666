package io.jobsift.processors.host;

import io.jobsift.processors.message.Digest;
import io.jobsift.processors.message.HostUpdate;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Joins a host's kernel lines with the jobs that had the host at the time, whichever comes first. */
public final class HostStage implements Stage {
    /** Every kernel line is held against all of its host's stays, so those that are over do not stay long. */
    private static final Duration KEPT_AFTER_END = Duration.ofDays(1);

    private final Task task;
    private final KernelEvents events;
    private final Table<KernelLines> recent;
    private final Table<Stay> stays;
    private final Timers hostTimers;
    private final Timers stayTimers;

    public HostStage(Task task) {
        this.task = task;
        events = new KernelEvents(task);
        recent = task.table("recent", KernelLines.class);
        stays = task.table("stay", Stay.class);
        hostTimers = new Timers(task.store(), "host-timer");
        stayTimers = new Timers(task.store(), "stay-timer");
    }

    @Override
    public void accept(Input input) {
        HostUpdate news = Codec.decode(input.value(), HostUpdate.class);
        if (news instanceof HostUpdate.Said said) {
            said(input.key(), said.message(), input.time());
        } else if (news instanceof HostUpdate.Allocation allocation) {
            allocate(input.key(), allocation, input.time());
        }
        stayTimers.due(input.time()).forEach(stays::remove);
        hostTimers.due(input.time()).forEach(host -> forgetOldLines(host, input.time()));
    }

    private void said(String host, HostMessage message, long time) {
        KernelLines lines = recent.get(host).orElse(KernelLines.NONE);
        if (lines.messages().size() == KernelLines.MOST) {
            task.meters().overflow("kernel-lines");
        }
        recent.put(host, lines.with(List.of(message)));
        hostTimers.noLaterThan(host, time + task.deadlines().expiry().toMillis());
        for (Stay stay : stays.values(Ids.of(host))) {
            if (stay.allocation().covers(message)) {
                JobId job = stay.allocation().id();
                if (job != null && !stay.lines().messages().contains(message)) {
                    events.joined(message, job, time);
                }
                update(
                        host,
                        stay.lines(),
                        new Stay(stay.allocation(), stay.lines().with(List.of(message))),
                        false,
                        time);
            }
        }
    }

    private void allocate(String host, HostUpdate.Allocation allocation, long time) {
        String key = keyOf(host, allocation);
        Optional<Stay> former = stays.get(key);
        KernelLines before = former.map(Stay::lines).orElse(KernelLines.NONE);
        KernelLines known = recent.get(host).orElse(KernelLines.NONE);
        KernelLines lines = before.only(allocation::covers)
                .with(known.only(allocation::covers).messages());
        update(host, before, new Stay(allocation, lines), allocation.wantsAnswer(), time);
        moveEvents(host, former.orElse(new Stay(allocation, KernelLines.NONE)), new Stay(allocation, lines), time);
        Duration expiry = task.deadlines().expiry();
        Duration kept = allocation.end() == Long.MAX_VALUE ? expiry : Collections.min(List.of(expiry, KEPT_AFTER_END));
        stayTimers.noLaterThan(key, time + kept.toMillis());
    }

    /** The job may have got its owner meanwhile, and then all of its events change. */
    private void moveEvents(String host, Stay before, Stay after, long time) {
        JobId job = after.allocation().id();
        if (job == null) {
            return;
        }
        for (HostMessage message : after.lines().messages()) {
            if (!job.equals(before.allocation().id())
                    || !before.lines().messages().contains(message)) {
                events.joined(message, job, time);
            }
        }
        for (HostMessage message : before.lines().messages()) {
            if (!after.allocation().covers(message)) {
                boolean hasAJobLeft = stays.values(Ids.of(host)).stream()
                        .map(Stay::allocation)
                        .anyMatch(
                                other -> !other.job().equals(after.allocation().job()) && other.covers(message));
                events.left(message, job, hasAJobLeft, time);
            }
        }
    }

    private void update(String host, KernelLines before, Stay stay, boolean answer, long time) {
        stays.put(keyOf(host, stay.allocation()), stay);
        if (answer || !stay.lines().equals(before)) {
            List<HostMessage> messages = stay.lines().messages();
            String name = host.substring(host.lastIndexOf('/') + 1);
            byte[] evidence = messages.isEmpty()
                    ? null
                    : task.engine().hostEvidence(name, messages).toBytes();
            new Digest.FromHost(name, evidence, answer)
                    .send(task, stay.allocation().job(), time);
            task.commitSoon();
        }
    }

    private void forgetOldLines(String host, long now) {
        Duration expiry = task.deadlines().expiry();
        Instant oldest = Instant.ofEpochMilli(now).minus(expiry);
        KernelLines lines = recent.get(host)
                .orElse(KernelLines.NONE)
                .only(message -> message.time().isAfter(oldest));
        if (lines.messages().isEmpty()) {
            recent.remove(host);
        } else {
            recent.put(host, lines);
            hostTimers.noLaterThan(host, now + expiry.toMillis());
        }
    }

    private static String keyOf(String host, HostUpdate.Allocation allocation) {
        return Ids.of(host) + "/" + allocation.job();
    }

    /** One job on one host, and what the kernel said meanwhile. */
    record Stay(HostUpdate.Allocation allocation, KernelLines lines) {}
}
