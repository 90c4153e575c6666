package io.jobsift.server.api;

import io.jobsift.search.client.Page;
import io.jobsift.search.read.EventSearch;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.LogSource;
import io.jobsift.search.read.RawLogReader;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** One job's output, folded or raw. */
final class LogRoutes {
    private static final int DEFAULT_LINES = 100;

    private final EventSearch events;
    private final RawLogReader logs;
    private final JobRoutes jobs;

    LogRoutes(Search search, JobRoutes jobs) {
        this.events = search.events();
        this.logs = search.logs();
        this.jobs = jobs;
    }

    List<Route> routes() {
        return List.of(
                Route.json(
                        "/jobs/{job}/events",
                        List.of("cluster", "limit", "after"),
                        call -> events.ofJob(call.viewer(), key(call), call.paging())),
                Route.json(
                        "/jobs/{job}/sources",
                        List.of("cluster"),
                        call -> whole(logs.sources(call.viewer(), key(call)))),
                Route.get("/jobs/{job}/log", List.of("cluster", "source", "from", "to"), this::log),
                Route.json("/jobs/{job}/lines", List.of("cluster", "label", "first", "count"), this::lines));
    }

    private String key(Call call) {
        return jobs.named(call).key();
    }

    /** Short lists have the shape of long ones. */
    static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, items.size(), null);
    }

    private void log(Call call) throws IOException {
        String key = key(call);
        String source = call.text("source");
        long from = call.number("from", 0, Long.MAX_VALUE, 0);
        long to = call.number("to", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        if (source == null && (from != 0 || to != Long.MAX_VALUE)) {
            throw new Refusal(400, "from and to are offsets in one source. Give its id as source.");
        }
        // A client that names a range has listed the sources, and listing thousands again for each would be slow.
        List<String> ids = source != null && to != Long.MAX_VALUE
                ? List.of(source)
                : logs.sources(call.viewer(), key).stream()
                        .map(LogSource::id)
                        .filter(id -> source == null || id.equals(source))
                        .toList();
        if (source != null && ids.isEmpty()) {
            throw new Refusal(404, "The job has no stored source with the id \"" + source + "\".");
        }
        OutputStream out = call.download("application/octet-stream", "job.log");
        for (String id : ids) {
            logs.copy(call.viewer(), key, id, from, to, out);
        }
    }

    private Page<LogLine> lines(Call call) {
        String label = call.text("label");
        if (label == null) {
            throw new Refusal(400, "Give as label the source that a finding or an event names, such as job.log.");
        }
        return whole(logs.lines(call.viewer(), key(call), label, call.number("first", 1, Long.MAX_VALUE, 1), (int)
                call.number("count", 1, RawLogReader.MOST_LINES, DEFAULT_LINES)));
    }
}
