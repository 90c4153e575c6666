package io.jobsift.processors.job;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.processors.message.BaselineUpdate;
import io.jobsift.processors.message.HostUpdate;
import io.jobsift.processors.message.Routes;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What stage two asks of the host and baseline stages. The final report waits for their answers. */
final class Lookups {
    /** The kernel kills first and says so afterwards, and syslog dates a line when it gets it. */
    private static final Duration KERNELS_DELAY = Duration.ofSeconds(2);

    private final Task task;

    Lookups(Task task) {
        this.task = task;
    }

    /** Tells each host when the job had it. Hosts that it turned out not to have get an empty span. */
    void allocate(TrackedJob job, JobInfo info, List<String> formerHosts) {
        Set<String> hosts = hostKeys(job, info.hosts());
        Set<String> former = hostKeys(job, formerHosts);
        former.removeAll(hosts);
        // A clock that is ahead shows itself: nothing starts or ends after Kafka has heard of it.
        long start = info.started() == null ? job.seen : Math.min(info.started().toEpochMilli(), job.updated);
        Ending ending = job.outcome();
        long end = Long.MAX_VALUE;
        if (ending != null) {
            end = ending.time() == null ? job.ended : Math.min(ending.time().toEpochMilli(), job.ended);
            end += ending.tellsOfFailure() ? KERNELS_DELAY.toMillis() : 0;
            job.unanswered += hosts.size();
        }
        byte[] allocation =
                Codec.encode(new HostUpdate.Allocation(Routes.to(job.id), start, end, ending != null, job.id));
        hosts.forEach(host -> task.send(Topic.BY_HOST, host, allocation, job.updated));
        byte[] none = Codec.encode(new HostUpdate.Allocation(Routes.to(job.id), 0, 0, false, job.id));
        task.commitSoon();
        former.forEach(host -> task.send(Topic.BY_HOST, host, none, job.updated));
    }

    void askForBaseline(TrackedJob job, JobInfo info) {
        seriesOf(job, info).ifPresent(series -> {
            job.unanswered++;
            task.commitSoon();
            task.send(Topic.BY_NAME, series, Codec.encode(new BaselineUpdate.Wanted(Routes.to(job.id))), job.updated);
        });
    }

    /** A VALID run becomes the baseline of later ones, and stops being so if it is revised or overruled. */
    void offerBaseline(TrackedJob job, Report report, List<Evidence> evidence) {
        boolean valid = report.isFinal() && report.verdict() == Verdict.VALID && !job.held;
        if (!valid && !job.isBaseline) {
            return;
        }
        seriesOf(job, report.info()).ifPresent(series -> {
            BaselineUpdate news = valid
                    ? new BaselineUpdate.Valid(
                            Routes.to(job.id), job.ended, task.engine().baseline("job " + job.id.job(), evidence))
                    : new BaselineUpdate.Withdrawn(Routes.to(job.id));
            task.send(Topic.BY_NAME, series, Codec.encode(news), job.updated);
            job.isBaseline = valid;
        });
    }

    /** Without a size, equal names say too little: runs of any scale would be compared. */
    static Optional<String> seriesOf(TrackedJob job, JobInfo info) {
        if (info.name() == null || info.size() == null) {
            return Optional.empty();
        }
        return Optional.of(Ids.of(job.id.cluster(), requireNonNullElse(job.id.owner(), ""), info.name(), info.size()));
    }

    private static Set<String> hostKeys(TrackedJob job, List<String> hosts) {
        return hosts.stream()
                .map(host -> HostUpdate.keyOf(job.id.cluster(), host))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
