package io.jobsift.search.read;

import org.jspecify.annotations.Nullable;

/**
 * One file or pipe of a job, as far as it is stored.
 *
 * @param label what findings and events call it
 * @param host that printed it, where its shipper said so
 * @param length the offset after its last stored byte
 * @param absent bytes before {@code length} that are not stored: never shipped, or past retention
 * @param lines the number of its last line
 */
public record LogSource(String id, String label, @Nullable String host, long length, long absent, long lines) {}
