package io.jobsift.schemas;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a later run is compared with: an earlier run's pace and the first of its distinct messages. */
public record Baseline(String name, @Nullable Progress progress, List<Message> messages) {
    public Baseline {
        messages = List.copyOf(messages);
    }

    /**
     * @param template the message with its numbers masked, hashed
     * @param text its first occurrence
     * @param beforeWork it came before the first line of progress
     */
    public record Message(
            long template,
            String text,

            @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
            boolean beforeWork) {}
}
