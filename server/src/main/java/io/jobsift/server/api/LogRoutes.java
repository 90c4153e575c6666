package io.jobsift.server.api;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Report;
import io.jobsift.search.client.Page;
import io.jobsift.search.read.EventSearch;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.LogSource;
import io.jobsift.search.read.Quote;
import io.jobsift.search.read.RawLogReader;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** One job's output, folded or raw. */
final class LogRoutes {
    private static final int DEFAULT_LINES = 100;
    private static final int LONGEST_FILE_NAME = 200;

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
                Route.json("/jobs/{job}/lines", List.of("cluster", "label", "source", "first", "count"), this::lines));
    }

    private String key(Call call) {
        return jobs.named(call).key();
    }

    /** Short lists have the shape of long ones. */
    static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, items.size(), null);
    }

    private void log(Call call) throws IOException {
        Report report = jobs.named(call);
        String key = report.key();
        String source = call.text("source");
        long from = call.number("from", 0, Long.MAX_VALUE, 0);
        long to = call.number("to", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        if (source == null && (from != 0 || to != Long.MAX_VALUE)) {
            throw new Refusal(400, "from and to are offsets in one source. Give its id as source.");
        }
        // A client that names a range has listed the sources, and listing thousands again for each would be slow.
        if (source != null && to != Long.MAX_VALUE) {
            logs.copy(call.viewer(), key, source, from, to, download(call, report.job() + ".log"));
            return;
        }
        List<LogSource> sources = logs.sources(call.viewer(), key).stream()
                .filter(each -> source == null || each.id().equals(source))
                .toList();
        if (source != null && sources.isEmpty()) {
            throw new Refusal(404, "The job has no stored source with the id \"" + source + "\".");
        }
        OutputStream out = download(call, report.job() + (source == null ? ".log" : "-" + nameOf(sources.get(0))));
        for (LogSource each : sources) {
            logs.copy(call.viewer(), key, each.id(), from, to, out);
        }
    }

    private static String nameOf(LogSource source) {
        String file = source.label().substring(source.label().lastIndexOf('/') + 1);
        return source.host() == null ? file : source.host() + "-" + file;
    }

    /** A job chooses these names, so only plain characters of them enter a header. */
    private static OutputStream download(Call call, String name) throws IOException {
        String plain = name.replaceAll("[^A-Za-z0-9._-]+|^[.-]", "_");
        return call.download(
                "application/octet-stream", plain.substring(Math.max(0, plain.length() - LONGEST_FILE_NAME)));
    }

    private Page<LogLine> lines(Call call) {
        String key = key(call);
        String label = call.text("label");
        String id = call.text("source");
        if (label == null && id == null) {
            throw new Refusal(
                    400,
                    "Give as label the source that a finding or an event names, such as job.log, or its id as source.");
        }
        long first = call.number("first", 1, Long.MAX_VALUE, 1);
        int count = (int) call.number("count", 1, RawLogReader.MOST_LINES, DEFAULT_LINES);
        return whole(Optional.ofNullable(id)
                .or(() -> logs.sourceOf(call.viewer(), key, new Quote(requireNonNull(label), first, "", null)))
                .map(source -> logs.lines(call.viewer(), key, source, first, count, null))
                .orElse(List.of()));
    }
}
