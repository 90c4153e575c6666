package io.jobsift.search.read;

import io.jobsift.schemas.Incident;
import io.jobsift.search.client.TimeRange;
import org.jspecify.annotations.Nullable;

/**
 * Which incidents to list. Null parts do not filter.
 *
 * @param key of a job that it concerns
 * @param time it was open at some moment of it
 */
public record IncidentFilter(
        Incident.@Nullable Status status,
        Incident.@Nullable Scope scope,
        @Nullable String key,
        TimeRange time) {
    public static final IncidentFilter ALL = new IncidentFilter(null, null, null, TimeRange.ALL);
    public static final IncidentFilter FIRING = new IncidentFilter(Incident.Status.FIRING, null, null, TimeRange.ALL);
}
