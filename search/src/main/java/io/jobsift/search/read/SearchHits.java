package io.jobsift.search.read;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found, newest first.
 *
 * @param lines the lines that the hits of all pages stand for
 * @param words what to highlight in a hit's text, in lower case
 * @param notes what the person should know of this answer, such as how the query was read
 * @param similar the query for the same message with other numbers, if jobs have printed it
 */
public record SearchHits(
        Page<Event> page,
        long lines,
        List<String> words,
        List<String> notes,
        @Nullable String similar) {
    public SearchHits {
        words = List.copyOf(words);
        notes = List.copyOf(notes);
    }
}
