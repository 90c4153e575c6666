package io.jobsift.processors.host;

import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.template.Messages;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes kernel lines searchable. Each is first an event of its host alone, which only operators see. Once it joins jobs it
 * is an event of each of them instead. An event is taken back by giving it no lines.
 */
final class KernelEvents {
    private static final long FIRST_VERSION = 1;

    private final Task task;
    private long version = FIRST_VERSION;

    KernelEvents(Task task) {
        this.task = task;
    }

    /** A repeat of the line has the same id and version, and so changes nothing. */
    void said(HostMessage message, long time) {
        send(message, null, 1, FIRST_VERSION, time);
    }

    void joined(HostMessage message, JobId job, long time) {
        send(message, job, 1, nextVersion(), time);
        send(message, null, 0, nextVersion(), time);
    }

    /** {@code hasAJobLeft} says that the line is still another job's. */
    void left(HostMessage message, JobId job, boolean hasAJobLeft, long time) {
        send(message, job, 0, nextVersion(), time);
        if (!hasAJobLeft) {
            send(message, null, 1, nextVersion(), time);
        }
    }

    /** One task writes all changes of a host's events, and the clock carries their order over a restart. */
    private long nextVersion() {
        version = Math.max(version + 1, task.now());
        return version;
    }

    private void send(HostMessage message, @Nullable JobId job, long lines, long eventVersion, long time) {
        String host = HostNames.identity(message.host());
        String key = job == null ? "" : job.key();
        Optional<Rule> rule = task.engine().explain(message.text()).stream()
                .filter(each -> !each.guess())
                .findFirst();
        Event event = new Event(
                Event.SCHEMA,
                Ids.of(key, message.cluster(), host, message.time(), message.text()),
                eventVersion,
                key,
                message.cluster(),
                job == null ? "" : job.job(),
                job == null ? 0 : job.attempt(),
                job == null ? null : job.owner(),
                message.time(),
                Messages.of(message.text()),
                Messages.template(message.text()),
                false,
                lines,
                Finding.KERNEL + host,
                0,
                0,
                List.of(host),
                List.of(),
                List.of(),
                rule.map(Rule::id).orElse(null),
                rule.map(Rule::kind).orElse(null),
                rule.map(Rule::role).orElse(null));
        task.send(Topic.EVENTS, event.id(), Json.bytes(event), time);
    }
}
