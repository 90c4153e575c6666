package io.jobsift.ingest.kernel;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One kernel message. {@code host} is null where the log does not name one. */
public record KernelLine(@Nullable String host, Instant time, String text) {}
