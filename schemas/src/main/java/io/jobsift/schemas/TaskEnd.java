package io.jobsift.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a task of an array ended, to compare it with its peers.
 *
 * @param messages its last ones, the newest first, with {@code #} for each number
 * @param seconds how long it ran, by the scheduler or else by the times of its progress
 */
public record TaskEnd(List<String> messages, @Nullable Long seconds) {
    public TaskEnd {
        messages = List.copyOf(messages);
    }
}
