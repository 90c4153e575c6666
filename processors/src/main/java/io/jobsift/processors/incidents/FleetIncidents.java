package io.jobsift.processors.incidents;

import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One incident for each cause that starts in many jobs at once. */
final class FleetIncidents {
    private static final Duration KEPT = Duration.ofDays(2);

    private final Shelf<Cause> causes;
    private final Norms norms;
    private final HostIncidents hosts;
    private final Outbox outbox;

    FleetIncidents(Shelves shelves, Norms norms, HostIncidents hosts, Outbox outbox) {
        this.causes = shelves.named("cause", Cause.class, Cause::due);
        this.norms = norms;
        this.hosts = hosts;
        this.outbox = outbox;
    }

    /** Counts a job whose cause is new. Returns the id of the fleet incident that covers it, if one does. */
    Optional<String> count(Sighting sighting, Trouble trouble) {
        Instant now = sighting.at();
        String key = sighting.cluster() + "\n" + trouble.cause();
        Cause before = causes.get(key).orElse(new Cause(Wave.none(now), null));
        Wave wave = before.wave()
                .plus(new Wave.Hit(sighting.member(), trouble.blame().hosts()));
        Norms.Activity activity = norms.activity(sighting);
        Episode episode = before.episode();
        boolean covered;
        if (episode != null && episode.firing()) {
            covered = wave.goesOn(trouble.kind(), activity);
            if (covered) {
                Roster roster = episode.draft()
                        .roster()
                        .with(sighting.member(), trouble.blame().hosts());
                episode = episode.joined(draft(roster, sighting, trouble), now);
            }
        } else {
            covered = wave.starts(trouble.kind(), activity);
            if (covered) {
                forget(episode);
                episode = start(Stamp.first(Incident.Scope.FLEET, key, now), wave, sighting, trouble);
            }
        }
        causes.put(key, new Cause(wave, episode));
        return covered && episode != null ? Optional.of(episode.stamp().id()) : Optional.empty();
    }

    void tick(Instant now) {
        causes.forEachDue(now, (key, cause) -> {
            Episode episode = cause.episode();
            if (episode != null && episode.firing()) {
                causes.put(key, new Cause(cause.wave(), episode.tick(now, outbox)));
            } else {
                forget(episode);
                causes.remove(key);
            }
        });
    }

    /** The wave's first jobs were held against their hosts, before anyone could know better. */
    private Episode start(Stamp stamp, Wave wave, Sighting sighting, Trouble trouble) {
        Roster roster = Roster.EMPTY;
        for (Wave.Hit hit : wave.jobs()) {
            roster = roster.with(hit.member(), hit.blamed());
            hosts.acquit(sighting.cluster(), hit.blamed(), hit.member().key());
        }
        return Episode.fire(stamp, draft(roster, sighting, trouble), outbox);
    }

    private void forget(@Nullable Episode resolved) {
        if (resolved != null) {
            outbox.forget(resolved.stamp().id());
        }
    }

    private static Draft draft(Roster roster, Sighting sighting, Trouble trouble) {
        String what = Trouble.SHARED.contains(trouble.kind())
                ? " met a fault of one kind, " + trouble.kind().label() + ", at once. Latest: "
                : " met the same fault at once: ";
        String text = roster.inWords() + " on " + sighting.cluster() + what + trouble.title() + ".";
        return new Draft(
                Incident.Scope.FLEET, sighting.cluster(), roster, trouble.kind(), trouble.rule(), text, null, null);
    }

    /** {@code episode} is the latest incident of this cause. */
    record Cause(Wave wave, @Nullable Episode episode) {
        Instant due() {
            return episode != null && episode.firing()
                    ? episode.due()
                    : wave.at().plus(KEPT);
        }
    }
}
