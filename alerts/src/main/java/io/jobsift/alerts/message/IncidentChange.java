package io.jobsift.alerts.message;

import io.jobsift.schemas.Incident;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell a receiver.
 *
 * @param told the same incident as the receiver last heard of it
 */
public record IncidentChange(Incident incident, @Nullable Incident told) {}
