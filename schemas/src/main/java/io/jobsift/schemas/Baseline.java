package io.jobsift.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a later run is compared with: an earlier run's pace and the first of its distinct messages. */
public record Baseline(String name, @Nullable Progress progress, List<Message> messages) {
    public Baseline {
        messages = List.copyOf(messages);
    }

    /** {@code template} is the message with its numbers masked, hashed; {@code text} is its first occurrence. */
    public record Message(long template, String text) {}
}
