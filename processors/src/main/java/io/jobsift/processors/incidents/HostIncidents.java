package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.HostNames;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One incident for each host on which jobs of different owners fail far more often than is usual. */
final class HostIncidents {
    private final TimedTable<Suspect> suspects;
    private final BaseRates baseRates;
    private final IncidentSink sink;

    HostIncidents(TimedTables tables, BaseRates baseRates, IncidentSink sink) {
        this.suspects = tables.named("host", Suspect.class, Suspect::due);
        this.baseRates = baseRates;
        this.sink = sink;
    }

    void charge(Sighting sighting, JobFault trouble) {
        trouble.blame().hosts().forEach(host -> charge(host, sighting, trouble));
    }

    /** The job's failure has a better explanation than these hosts. */
    void acquit(String cluster, List<String> hosts, String jobKey) {
        hosts.forEach(host -> amend(cluster, host, charges -> charges.without(jobKey)));
    }

    void ranSoundly(String cluster, List<String> hosts) {
        hosts.forEach(host -> amend(cluster, host, HostCusum::plusSoundRun));
    }

    /** Whether one of them has an incident, firing or lately resolved. */
    boolean anyKnownBad(String cluster, List<String> hosts) {
        return hosts.stream()
                .anyMatch(host ->
                        suspects.get(key(cluster, host)).map(Suspect::episode).isPresent());
    }

    void tick(Instant now) {
        suspects.forEachDue(now, (key, suspect) -> {
            GroupedIncident episode = suspect.episode();
            if (episode != null && episode.firing()) {
                suspects.put(key, new Suspect(suspect.charges(), suspect.lastFailure(), episode.tick(now, sink)));
                return;
            }
            if (episode != null) {
                sink.forget(episode.stamp().id());
            }
            suspects.remove(key);
        });
    }

    private void charge(String host, Sighting sighting, JobFault trouble) {
        Instant now = sighting.at();
        String key = key(sighting.cluster(), host);
        Suspect before = suspects.get(key).orElse(new Suspect(HostCusum.NONE, now, null));
        double weight = HostCusum.weight(
                usualRate(before.charges(), sighting, trouble.kind()),
                trouble.blame().share());
        if (weight <= 0) {
            return;
        }
        HostCusum charges = before.charges()
                .plus(new HostCusum.Failure(
                        sighting.member(),
                        trouble.kind(),
                        weight,
                        before.charges().soundRuns(),
                        trouble.blame().allocated()));
        GroupedIncident episode = before.episode();
        if (episode != null && episode.firing()) {
            AffectedJobs roster = episode.draft().roster().with(sighting.member(), List.of());
            episode = episode.joined(draft(host, episode.stamp(), roster, sighting, trouble), now);
        } else if (!charges.convicting().isEmpty()) {
            // A host that stays bad between its quiet spells is one incident, which fires again.
            IncidentRevision stamp = episode == null
                    ? IncidentRevision.first(Incident.Scope.HOST, key, now)
                    : episode.stamp().next(Incident.Status.FIRING, now);
            AffectedJobs roster =
                    episode == null ? AffectedJobs.EMPTY : episode.draft().roster();
            for (HostCusum.Failure failure : charges.convicting()) {
                if (episode == null || failure.member().at().isAfter(episode.lastJob())) {
                    roster = roster.with(failure.member(), roster.hosts().isEmpty() ? List.of(host) : List.of());
                }
            }
            episode = GroupedIncident.fire(stamp, draft(host, stamp, roster, sighting, trouble), sink);
        }
        suspects.put(key, new Suspect(charges, Times.later(before.lastFailure(), now), episode));
    }

    /** The rate on the other hosts, or that of the job's owner if that is higher: some programs fail everywhere. */
    private double usualRate(HostCusum charges, Sighting sighting, CauseKind kind) {
        List<String> ownersHere = charges.failures().stream()
                .filter(failure -> failure.kind() == kind)
                .map(failure -> failure.member().owner())
                .toList();
        return Math.max(
                baseRates.clusterRate(sighting, kind, ownersHere.size()),
                baseRates.ownerRate(
                        sighting,
                        kind,
                        Collections.frequency(ownersHere, sighting.member().owner())));
    }

    private void amend(String cluster, String host, Function<HostCusum, HostCusum> change) {
        String key = key(cluster, host);
        suspects.get(key)
                .ifPresent(suspect -> suspects.put(
                        key, new Suspect(change.apply(suspect.charges()), suspect.lastFailure(), suspect.episode())));
    }

    /** The command holds only a plain host name and jobsift's own words. */
    private static IncidentDraft draft(
            String host, IncidentRevision stamp, AffectedJobs roster, Sighting sighting, JobFault trouble) {
        boolean allocated = trouble.blame().allocated();
        String text = roster.inWords() + " failed on " + host + ", far more than is usual for a host"
                + (allocated ? "" : " (the name comes from their logs alone)") + ". Latest cause: " + trouble.title()
                + ".";
        String drain = "scontrol update NodeName=" + (allocated ? host : HostNames.identity(host))
                + " State=DRAIN Reason='jobsift incident " + stamp.id() + "'";
        return new IncidentDraft(
                Incident.Scope.HOST, sighting.cluster(), roster, trouble.kind(), trouble.rule(), text, drain, null);
    }

    private static String key(String cluster, String host) {
        return cluster + "\n" + HostNames.identity(host);
    }

    /** A host that a job has blamed within the window. Other hosts have no state. */
    record Suspect(
            HostCusum charges,
            Instant lastFailure,
            @Nullable GroupedIncident episode) {
        Instant due() {
            return episode != null && episode.firing() ? episode.due() : lastFailure.plus(HostCusum.WINDOW);
        }
    }
}
