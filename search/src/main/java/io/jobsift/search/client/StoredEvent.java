package io.jobsift.search.client;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.jobsift.schemas.Event;
import java.time.Instant;

/** An {@link Event} as a document. {@code indexed} is what a live tail follows, since a count rises after its time. */
public record StoredEvent(@JsonUnwrapped Event event, Instant indexed) {}
