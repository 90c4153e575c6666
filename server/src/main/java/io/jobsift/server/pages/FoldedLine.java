package io.jobsift.server.pages;

import io.jobsift.schemas.Event;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A message with all its repeats. The index has one event for each minute in which it was printed. */
record FoldedLine(Event first, long count, List<String> hosts, Ranks ranks) {
    /** In the order of their first events. */
    static List<FoldedLine> of(List<Event> events) {
        Map<Message, FoldedLine> lines = new LinkedHashMap<>();
        for (Event event : events) {
            lines.merge(
                    new Message(event.folded(), event.folded() ? event.template() : event.text()),
                    new FoldedLine(event, event.count(), event.host(), new Ranks(event.rank())),
                    FoldedLine::plus);
        }
        return List.copyOf(lines.values());
    }

    private FoldedLine plus(FoldedLine later) {
        List<String> all =
                Stream.concat(hosts.stream(), later.hosts.stream()).distinct().toList();
        return new FoldedLine(first, count + later.count, all, ranks.union(later.ranks));
    }

    private record Message(boolean folded, String text) {}
}
