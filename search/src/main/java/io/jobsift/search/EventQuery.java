package io.jobsift.search;

/**
 * A search as a person typed it.
 *
 * @param text in the query language, or a pasted line; blank matches everything
 */
public record EventQuery(String text, TimeRange time) {}
