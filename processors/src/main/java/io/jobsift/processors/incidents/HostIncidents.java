package io.jobsift.processors.incidents;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One incident for each host on which jobs of different owners fail far more often than is usual. */
final class HostIncidents {
    private final Shelf<Suspect> suspects;
    private final Norms norms;
    private final Outbox outbox;

    HostIncidents(Shelves shelves, Norms norms, Outbox outbox) {
        this.suspects = shelves.named("host", Suspect.class, Suspect::due);
        this.norms = norms;
        this.outbox = outbox;
    }

    void charge(Sighting sighting, Trouble trouble) {
        trouble.blame().hosts().forEach(host -> charge(host, sighting, trouble));
    }

    /** The job's failure has a better explanation than these hosts. */
    void acquit(String cluster, List<String> hosts, String jobKey) {
        hosts.forEach(host -> amend(cluster, host, charges -> charges.without(jobKey)));
    }

    void ranSoundly(String cluster, List<String> hosts) {
        hosts.forEach(host -> amend(cluster, host, Charges::plusSoundRun));
    }

    /** Whether one of them has an incident, firing or lately resolved. */
    boolean anyKnownBad(String cluster, List<String> hosts) {
        return hosts.stream()
                .anyMatch(host ->
                        suspects.get(key(cluster, host)).map(Suspect::episode).isPresent());
    }

    void tick(Instant now) {
        suspects.forEachDue(now, (key, suspect) -> {
            Episode episode = suspect.episode();
            if (episode != null && episode.firing()) {
                suspects.put(key, new Suspect(suspect.charges(), suspect.lastFailure(), episode.tick(now, outbox)));
                return;
            }
            if (episode != null) {
                outbox.forget(episode.stamp().id());
            }
            suspects.remove(key);
        });
    }

    private void charge(String host, Sighting sighting, Trouble trouble) {
        Instant now = sighting.at();
        String key = key(sighting.cluster(), host);
        Suspect before = suspects.get(key).orElse(new Suspect(Charges.NONE, now, null));
        double weight = Charges.weight(
                usualRate(before.charges(), sighting, trouble.kind()),
                trouble.blame().share());
        if (weight <= 0) {
            return;
        }
        Charges charges = before.charges()
                .plus(new Charges.Failure(
                        sighting.member(),
                        trouble.kind(),
                        weight,
                        before.charges().soundRuns(),
                        trouble.blame().allocated()));
        Episode episode = before.episode();
        if (episode != null && episode.firing()) {
            Roster roster = episode.draft().roster().with(sighting.member(), List.of());
            episode = episode.joined(draft(host, episode.stamp(), roster, sighting, trouble), now);
        } else if (!charges.convicting().isEmpty()) {
            // A host that stays bad between its quiet spells is one incident, which fires again.
            Stamp stamp = episode == null
                    ? Stamp.first(Incident.Scope.HOST, key, now)
                    : episode.stamp().next(Incident.Status.FIRING, now);
            Roster roster = episode == null ? Roster.EMPTY : episode.draft().roster();
            for (Charges.Failure failure : charges.convicting()) {
                if (episode == null || failure.member().at().isAfter(episode.lastJob())) {
                    roster = roster.with(failure.member(), roster.hosts().isEmpty() ? List.of(host) : List.of());
                }
            }
            episode = Episode.fire(stamp, draft(host, stamp, roster, sighting, trouble), outbox);
        }
        suspects.put(key, new Suspect(charges, Times.later(before.lastFailure(), now), episode));
    }

    /** The rate on the other hosts, or that of the job's owner if that is higher: some programs fail everywhere. */
    private double usualRate(Charges charges, Sighting sighting, CauseKind kind) {
        List<String> ownersHere = charges.failures().stream()
                .filter(failure -> failure.kind() == kind)
                .map(failure -> failure.member().owner())
                .toList();
        return Math.max(
                norms.clusterRate(sighting, kind, ownersHere.size()),
                norms.ownerRate(
                        sighting,
                        kind,
                        Collections.frequency(ownersHere, sighting.member().owner())));
    }

    private void amend(String cluster, String host, Function<Charges, Charges> change) {
        String key = key(cluster, host);
        suspects.get(key)
                .ifPresent(suspect -> suspects.put(
                        key, new Suspect(change.apply(suspect.charges()), suspect.lastFailure(), suspect.episode())));
    }

    /** The command holds only a plain host name and jobsift's own words. */
    private static Draft draft(String host, Stamp stamp, Roster roster, Sighting sighting, Trouble trouble) {
        boolean allocated = trouble.blame().allocated();
        String text = roster.inWords() + " failed on " + host + ", far more than is usual for a host"
                + (allocated ? "" : " (the name comes from their logs alone)") + ". Latest cause: " + trouble.title()
                + ".";
        String drain = "scontrol update NodeName=" + (allocated ? host : HostNames.identity(host))
                + " State=DRAIN Reason='jobsift incident " + stamp.id() + "'";
        return new Draft(
                Incident.Scope.HOST, sighting.cluster(), roster, trouble.kind(), trouble.rule(), text, drain, null);
    }

    private static String key(String cluster, String host) {
        return cluster + "\n" + HostNames.identity(host);
    }

    /** A host that a job has blamed within the window. Other hosts have no state. */
    record Suspect(
            Charges charges, Instant lastFailure, @Nullable Episode episode) {
        Instant due() {
            return episode != null && episode.firing() ? episode.due() : lastFailure.plus(Charges.WINDOW);
        }
    }
}
