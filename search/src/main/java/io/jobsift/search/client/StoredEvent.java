package io.jobsift.search.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.jobsift.analysis.template.Messages;
import io.jobsift.schemas.Event;
import java.time.Instant;

/**
 * An {@link Event} as a document.
 *
 * @param indexed when it was last written
 * @param cut its message may be longer than its text
 */
public record StoredEvent(
        @JsonUnwrapped Event event,
        Instant indexed,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean cut) {
    private static final int LONGEST_CHARACTER = 4;

    public static StoredEvent of(Event event, Instant indexed) {
        return new StoredEvent(event, indexed, isCut(event.text()));
    }

    public static boolean isCut(String text) {
        return text.length() > Messages.LONGEST_TEXT / LONGEST_CHARACTER
                && text.getBytes(UTF_8).length > Messages.LONGEST_TEXT - LONGEST_CHARACTER;
    }
}
