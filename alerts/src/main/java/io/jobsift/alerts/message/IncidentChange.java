package io.jobsift.alerts.message;

import io.jobsift.schemas.Incident;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell a receiver.
 *
 * @param told the same incident as the receiver last heard of it
 */
public record IncidentChange(Incident incident, @Nullable Told told) {
    /** A revision that the receiver took, and when. */
    public record Told(Incident incident, Instant at) {}
}
