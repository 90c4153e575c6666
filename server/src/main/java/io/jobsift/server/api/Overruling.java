package io.jobsift.server.api;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Verdict;

/** The body of a request to overrule a verdict. */
public record Overruling(Verdict verdict, String reason) {
    public Overruling {
        requireNonNull(verdict, "verdict");
        requireNonNull(reason, "reason");
    }
}
