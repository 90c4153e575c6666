package io.jobsift.processors.incidents;

import io.jobsift.schemas.ArrayTask;
import io.jobsift.schemas.CauseKind;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides whose trouble a job's trouble is: the fleet's, else perhaps a host's, and in any case the job's own. */
final class Triage {
    private final BaseRates baseRates;
    private final JobIncidents jobs;
    private final ArrayIncidents arrays;
    private final HostIncidents hosts;
    private final FleetIncidents fleet;

    Triage(TimedTables tables, IncidentSink sink, Duration expiry) {
        baseRates = new BaseRates(tables);
        jobs = new JobIncidents(tables, sink, expiry);
        arrays = new ArrayIncidents(tables, sink, expiry);
        hosts = new HostIncidents(tables, baseRates, sink);
        fleet = new FleetIncidents(tables, baseRates, hosts, sink);
    }

    void see(Sighting sighting) {
        JobFault trouble = sighting.trouble();
        JobIncidents.Case before = jobs.of(sighting).orElse(null);
        String coveredBy = null;
        if (trouble != null) {
            coveredBy = attribute(sighting, trouble, before);
            jobs.troubled(sighting, trouble, coveredBy);
            ArrayTask task = ArrayTask.of(sighting.member().job()).orElse(null);
            if (task != null) {
                arrays.troubled(sighting, task, trouble, before == null ? null : before.trouble(), coveredBy);
            }
        } else if (before != null) {
            acquit(sighting, before);
            jobs.recovered(sighting, before);
        }
        if (sighting.endedOn() != null) {
            countEnd(sighting, sighting.endedOn(), coveredBy != null);
        }
    }

    /** Publishes the updates and resolutions that are due, and drops what has expired. */
    void tick(Instant now) {
        jobs.tick(now);
        arrays.tick(now);
        hosts.tick(now);
        fleet.tick(now);
        baseRates.tick(now);
    }

    /** Returns the id of the fleet incident that covers the job. */
    private @Nullable String attribute(Sighting sighting, JobFault trouble, JobIncidents.@Nullable Case before) {
        String coveredBy = before != null && before.trouble().cause().equals(trouble.cause())
                ? before.coveredBy()
                : fleet.count(sighting, trouble).orElse(null);
        boolean alreadyWeighed = before != null
                && !before.passed()
                && before.trouble().blame().equals(trouble.blame())
                && Objects.equals(before.coveredBy(), coveredBy);
        if (!alreadyWeighed) {
            if (before != null) {
                acquit(sighting, before);
            }
            if (coveredBy == null) {
                hosts.charge(sighting, trouble);
            }
        }
        return coveredBy;
    }

    private void acquit(Sighting sighting, JobIncidents.Case before) {
        hosts.acquit(
                sighting.cluster(),
                before.trouble().blame().hosts(),
                sighting.member().key());
    }

    /** Failures that an incident explains say nothing of what is usual. */
    private void countEnd(Sighting sighting, List<String> allocation, boolean covered) {
        JobFault trouble = sighting.trouble();
        CauseKind blamedFor = null;
        if (trouble == null || !trouble.kind().ofTheMachine()) {
            hosts.ranSoundly(sighting.cluster(), allocation);
        } else {
            List<String> blamed = trouble.blame().hosts();
            boolean explained = covered || hosts.anyKnownBad(sighting.cluster(), blamed);
            blamedFor = blamed.isEmpty() || explained ? null : trouble.kind();
        }
        baseRates.ended(sighting, Math.max(1, allocation.size()), blamedFor);
    }
}
