package io.jobsift.search.read;

import io.jobsift.schemas.Event;
import java.util.List;

/**
 * All the lines of a job that differ only in their numbers.
 *
 * @param first the event of the first of them
 * @param count lines, exactly
 * @param varies not all of them have the text of the first
 * @param hosts that printed them, at most 64
 * @param ranks that printed them, in ranges that may overlap
 * @param sampled there are more events than {@code ranks} and {@code varies} were taken from
 */
public record FoldedLine(
        Event first, long count, boolean varies, List<String> hosts, List<Event.Range> ranks, boolean sampled) {
    public FoldedLine {
        hosts = List.copyOf(hosts);
        ranks = List.copyOf(ranks);
    }
}
