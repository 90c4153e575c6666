package io.jobsift.alerts.routing;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends the incidents that meet all of its conditions to its receivers. An empty list is no condition. */
public record AlertRoute(
        List<String> receivers, List<Incident.Scope> scopes, List<CauseKind> kinds, List<String> owners) {
    public AlertRoute(
            @Nullable List<String> receivers,
            @Nullable List<Incident.Scope> scopes,
            @Nullable List<CauseKind> kinds,
            @Nullable List<String> owners) {
        if (receivers == null || receivers.isEmpty()) {
            throw new IllegalArgumentException("A route needs the names of its receivers");
        }
        this.receivers = List.copyOf(receivers);
        this.scopes = scopes == null ? List.of() : List.copyOf(scopes);
        this.kinds = kinds == null ? List.of() : List.copyOf(kinds);
        this.owners = owners == null ? List.of() : List.copyOf(owners);
    }

    boolean matches(Incident.Scope scope, @Nullable CauseKind kind, List<String> affected) {
        return (scopes.isEmpty() || scopes.contains(scope))
                && (kinds.isEmpty() || (kind != null && kinds.contains(kind)))
                && (owners.isEmpty() || !Collections.disjoint(owners, affected));
    }
}
