package io.jobsift.server.pages;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.Incident;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.HeatMap;
import io.jobsift.search.read.IncidentFilter;
import io.jobsift.search.read.LossReport;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is wrong across jobs: incidents, the hosts on which jobs fail, and what the failures cost. */
final class FleetPage {
    /** The cursor of the resolved incidents, which are paged apart from the open ones. */
    static final String RESOLVED_AFTER = "resolved";

    private static final int OPEN = 50;
    private static final int RESOLVED = 10;
    private static final int SHADES = 4;

    private final Search search;
    private final Silences silences;

    FleetPage(Search search, Silences silences) {
        this.silences = silences;
        this.search = search;
    }

    /**
     * @param open the fleet's incidents and the hosts' first, so that those of single jobs cannot bury them
     * @param linked the incident that a link asked for by {@code ?incident=}, if neither list has it
     */
    record View(
            Frame frame,
            Silences silences,
            List<Incident> open,
            long openCount,
            Page<Incident> ofJobs,
            Page<Incident> resolved,
            @Nullable Incident linked,
            HeatMap heat,
            LossReport losses) {
        Instant columnStart(int column) {
            return heat.start().plusSeconds(column * heat.columnSeconds());
        }

        /** The jobs of this page's time range. */
        Address jobs() {
            return Address.of("/")
                    .during(frame.address().get("since"), frame.address().get("until"));
        }
    }

    /** From 1 to 4, by doubling, so that a shade means the same on every day's map. */
    static int shade(long jobs) {
        return Math.min(SHADES, Long.SIZE - Long.numberOfLeadingZeros(jobs));
    }

    /** The form as it was filled in, and why it cannot be answered. */
    record Refused(Frame frame, String problem) {}

    void show(Context context) {
        try {
            answer(context);
        } catch (QueryException e) {
            HtmlTemplates.render(
                    context.status(HttpStatus.BAD_REQUEST),
                    "fleetRefused",
                    new Refused(Frame.of(context, "Fleet"), String.valueOf(e.getMessage())));
        }
    }

    private void answer(Context context) {
        Viewer viewer = Caller.of(context).viewer();
        Frame asked = Frame.of(context, "Fleet");
        boolean anyTime =
                asked.address().get("since") == null && asked.address().get("until") == null;
        Address address = anyTime ? asked.address().with("since", "24h") : asked.address();
        TimeRange time = address.time(asked.now());
        Incident.Scope scope = address.choice("scope", Incident.Scope.values(), Incident.Scope::label);
        Page<Incident> ofFleet = firing(viewer, Incident.Scope.FLEET, scope, Paging.first(OPEN));
        Page<Incident> ofHosts = firing(viewer, Incident.Scope.HOST, scope, Paging.first(OPEN));
        Page<Incident> ofJobs = firing(viewer, Incident.Scope.JOB, scope, address.paging(OPEN));
        List<Incident> open = Stream.of(ofFleet, ofHosts, ofJobs)
                .flatMap(page -> page.items().stream())
                .toList();
        long openCount = ofFleet.total() + ofHosts.total() + ofJobs.total();
        Page<Incident> resolved = search.incidents()
                .list(
                        viewer,
                        new IncidentFilter(Incident.Status.RESOLVED, scope, null, time),
                        new Paging(RESOLVED, address.get(RESOLVED_AFTER)));
        Incident linked = Optional.ofNullable(address.get("incident"))
                .filter(id -> Stream.concat(open.stream(), resolved.items().stream())
                        .map(Incident::id)
                        .noneMatch(id::equals))
                .map(id -> named(viewer, id))
                .orElse(null);
        Frame frame = new Frame(
                openCount == 0 ? "Fleet" : "(" + openCount + ") Fleet", address, asked.caller(), asked.now(), true);
        HtmlTemplates.render(
                context,
                "fleet",
                new View(
                        frame,
                        silences,
                        open,
                        openCount,
                        ofJobs,
                        resolved,
                        linked,
                        search.fleet().heatMap(viewer, time),
                        search.fleet().losses(viewer, time)));
    }

    private Page<Incident> firing(Viewer viewer, Incident.Scope scope, Incident.@Nullable Scope chosen, Paging paging) {
        if (chosen != null && chosen != scope) {
            return new Page<>(List.of(), 0, null);
        }
        return search.incidents()
                .list(viewer, new IncidentFilter(Incident.Status.FIRING, scope, null, TimeRange.ALL), paging);
    }

    private Incident named(Viewer viewer, String id) {
        return search.incidents()
                .find(viewer, id)
                .orElseThrow(
                        () -> new Refusal(
                                404,
                                "There is no such incident among"
                                        + " those that you may see. It may concern other people's jobs, or be past retention."));
    }
}
