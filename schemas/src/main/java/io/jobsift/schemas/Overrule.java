package io.jobsift.schemas;

import java.time.Instant;

/** Who replaced a report's verdict, when and why, and what jobsift itself makes of the job. */
public record Overrule(Verdict computed, String reason, String by, Instant at) {}
