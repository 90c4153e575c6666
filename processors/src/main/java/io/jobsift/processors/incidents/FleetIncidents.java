package io.jobsift.processors.incidents;

import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One incident for each cause that starts in many jobs at once. */
final class FleetIncidents {
    private static final Duration KEPT = Duration.ofDays(2);

    private final TimedTable<Cause> causes;
    private final BaseRates baseRates;
    private final HostIncidents hosts;
    private final IncidentSink sink;

    FleetIncidents(TimedTables tables, BaseRates baseRates, HostIncidents hosts, IncidentSink sink) {
        this.causes = tables.named("cause", Cause.class, Cause::due);
        this.baseRates = baseRates;
        this.hosts = hosts;
        this.sink = sink;
    }

    /** Counts a job whose cause is new. Returns the id of the fleet incident that covers it, if one does. */
    Optional<String> count(Sighting sighting, JobFault trouble) {
        Instant now = sighting.at();
        String key = sighting.cluster() + "\n" + trouble.cause();
        Cause before = causes.get(key).orElse(new Cause(Burst.none(now), null));
        Burst wave = before.wave()
                .plus(new Burst.Hit(sighting.member(), trouble.blame().hosts()));
        BaseRates.Activity activity = baseRates.activity(sighting);
        GroupedIncident episode = before.episode();
        boolean covered;
        if (episode != null && episode.firing()) {
            covered = wave.goesOn(trouble.kind(), activity);
            if (covered) {
                AffectedJobs roster = episode.draft()
                        .roster()
                        .with(sighting.member(), trouble.blame().hosts());
                episode = episode.joined(draft(roster, sighting, trouble), now);
            }
        } else {
            covered = wave.starts(trouble.kind(), activity);
            if (covered) {
                forget(episode);
                episode = start(IncidentRevision.first(Incident.Scope.FLEET, key, now), wave, sighting, trouble);
            }
        }
        causes.put(key, new Cause(wave, episode));
        return covered && episode != null ? Optional.of(episode.stamp().id()) : Optional.empty();
    }

    void tick(Instant now) {
        causes.forEachDue(now, (key, cause) -> {
            GroupedIncident episode = cause.episode();
            if (episode != null && episode.firing()) {
                causes.put(key, new Cause(cause.wave(), episode.tick(now, sink)));
            } else {
                forget(episode);
                causes.remove(key);
            }
        });
    }

    /** The wave's first jobs were held against their hosts, before anyone could know better. */
    private GroupedIncident start(IncidentRevision stamp, Burst wave, Sighting sighting, JobFault trouble) {
        AffectedJobs roster = AffectedJobs.EMPTY;
        for (Burst.Hit hit : wave.jobs()) {
            roster = roster.with(hit.member(), hit.blamed());
            hosts.acquit(sighting.cluster(), hit.blamed(), hit.member().key());
        }
        return GroupedIncident.fire(stamp, draft(roster, sighting, trouble), sink);
    }

    private void forget(@Nullable GroupedIncident resolved) {
        if (resolved != null) {
            sink.forget(resolved.stamp().id());
        }
    }

    private static IncidentDraft draft(AffectedJobs roster, Sighting sighting, JobFault trouble) {
        String what = JobFault.SHARED.contains(trouble.kind())
                ? " met a fault of one kind, " + trouble.kind().label() + ", at once. Latest: "
                : " met the same fault at once: ";
        String text = roster.inWords() + " on " + sighting.cluster() + what + trouble.title() + ".";
        return new IncidentDraft(
                Incident.Scope.FLEET, sighting.cluster(), roster, trouble.kind(), trouble.rule(), text, null, null);
    }

    /** {@code episode} is the latest incident of this cause. */
    record Cause(Burst wave, @Nullable GroupedIncident episode) {
        Instant due() {
            return episode != null && episode.firing()
                    ? episode.due()
                    : wave.at().plus(KEPT);
        }
    }
}
