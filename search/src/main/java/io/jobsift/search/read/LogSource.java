package io.jobsift.search.read;

/**
 * One file or pipe of a job, as far as it is stored.
 *
 * @param label what findings and events call it
 * @param length the offset after its last stored byte
 * @param absent bytes before {@code length} that are not stored: never shipped, or past retention
 * @param lines the number of its last line
 */
public record LogSource(String id, String label, long length, long absent, long lines) {}
