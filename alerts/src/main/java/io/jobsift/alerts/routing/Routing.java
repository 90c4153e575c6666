package io.jobsift.alerts.routing;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Who is told of what: the part of a site's configuration that is about alerts. */
public record Routing(List<Receiver> receivers, List<AlertRoute> routes) {
    public static final Routing NONE = new Routing(List.of(), List.of());

    public Routing(@Nullable List<Receiver> receivers, @Nullable List<AlertRoute> routes) {
        this.receivers = receivers == null ? List.of() : List.copyOf(receivers);
        this.routes = routes == null ? List.of() : List.copyOf(routes);
        Set<String> names = new TreeSet<>();
        for (Receiver receiver : this.receivers) {
            if (!names.add(receiver.name())) {
                throw new IllegalArgumentException("Two receivers are named " + receiver.name() + ". Rename one");
            }
        }
        for (AlertRoute route : this.routes) {
            for (String name : route.receivers()) {
                if (!names.contains(name)) {
                    throw new IllegalArgumentException(
                            "A route names the receiver " + name + ", but there are only " + names);
                }
            }
        }
    }

    /** With further receivers that are told of everything, as {@code --webhook} and {@code --alertmanager} ask. */
    public Routing plus(List<URI> webhooks, List<URI> alertmanagers) {
        List<Receiver> all = new ArrayList<>(receivers);
        for (URI url : webhooks) {
            add(all, "hooks.slack.com".equals(url.getHost()) ? Receiver.Type.SLACK : Receiver.Type.WEBHOOK, url);
        }
        alertmanagers.forEach(url -> add(all, Receiver.Type.ALERTMANAGER, url));
        return new Routing(all, routes);
    }

    /**
     * A receiver that no route names is told of everything. A job that a fleet incident covers is left out, unless the
     * receiver's routes would keep that fleet incident from it.
     */
    public boolean sends(Incident incident, Receiver receiver) {
        Subject subject = Subject.of(incident);
        return sends(subject, incident.scope(), receiver)
                && (incident.coveredBy() == null || !sends(subject, Incident.Scope.FLEET, receiver));
    }

    /** Whether the owner of this job or array is mailed. */
    public boolean sends(Report report, Receiver receiver) {
        return sends(Subject.of(report), Incident.Scope.JOB, receiver);
    }

    private boolean sends(Subject subject, Incident.Scope scope, Receiver receiver) {
        List<AlertRoute> own = routes.stream()
                .filter(route -> route.receivers().contains(receiver.name()))
                .toList();
        return own.isEmpty() || own.stream().anyMatch(route -> route.matches(scope, subject.kind(), subject.owners()));
    }

    private static void add(List<Receiver> all, Receiver.Type type, URI url) {
        List<String> taken = all.stream().map(Receiver::name).toList();
        String name = type.label();
        for (int number = 2; taken.contains(name); number++) {
            name = type.label() + "-" + number;
        }
        all.add(new Receiver(name, type, url, Map.of()));
    }
}
