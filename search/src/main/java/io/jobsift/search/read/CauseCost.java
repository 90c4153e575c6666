package io.jobsift.search.read;

import io.jobsift.schemas.CauseKind;
import org.jspecify.annotations.Nullable;

/** One cause of INVALID or SUSPECT jobs, and the node-hours that those jobs ran for. */
public record CauseCost(String rule, String title, @Nullable CauseKind kind, long jobs, double nodeHours) {}
