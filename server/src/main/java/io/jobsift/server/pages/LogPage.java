package io.jobsift.server.pages;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.LogSource;
import io.jobsift.search.read.Quote;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.api.Api;
import java.util.List;
import java.util.Optional;

/** A window on the raw output of a job. */
final class LogPage {
    static final int WINDOW = 200;

    private final Search search;

    LogPage(Search search) {
        this.search = search;
    }

    /** @param first the number of the window's first line, whether or not that line is stored */
    record View(Frame frame, Report report, List<LogSource> sources, LogSource source, long first, Excerpt excerpt) {
        Address downloadAll() {
            return Address.of(Api.PREFIX + Address.job(report.key()).path() + "/log");
        }

        Address download() {
            return downloadAll().with("source", source.id());
        }

        Address from(long line) {
            return Address.of(frame.address().path())
                    .with("source", source.id())
                    .with("from", Math.max(1, line));
        }

        /** With its host, which tells files of one name apart. */
        String nameOf(LogSource file) {
            return file.host() == null ? file.label() : file.label() + " on " + file.host();
        }
    }

    void show(Context context) {
        Viewer viewer = Caller.of(context).viewer();
        Report report = JobPage.find(search, context);
        Frame frame = Frame.of(context, "Log of job " + report.job());
        Address address = frame.address();
        long marked = address.number("line").orElse(0);
        Quote quote = new Quote(
                requireNonNullElse(address.get("source"), ""),
                marked,
                requireNonNullElse(address.get("text"), ""),
                address.get("host"));
        List<LogSource> sources = search.logs().sources(viewer, report.key());
        LogSource source = withId(sources, quote.label())
                .or(() -> quote.label().isEmpty()
                        ? sources.stream().findFirst()
                        : search.logs().sourceOf(viewer, report.key(), quote).flatMap(id -> withId(sources, id)))
                .orElseThrow(
                        () -> new Refusal(
                                404,
                                "These raw lines are not stored. They may be past retention, be yet"
                                        + " to arrive, or come from a node's kernel log. The job's report and its findings remain."));
        long first = address.number("from").orElse(Math.max(1, Math.min(marked, source.lines()) - WINDOW / 2));
        List<LogLine> lines = search.logs().lines(viewer, report.key(), source.id(), first, WINDOW, quote);
        HtmlTemplates.render(
                context,
                "log",
                new View(
                        frame.refreshing(true),
                        report,
                        sources,
                        source,
                        first,
                        new Excerpt(report.key(), source.id(), marked, lines)));
    }

    private static Optional<LogSource> withId(List<LogSource> sources, String id) {
        return sources.stream().filter(source -> source.id().equals(id)).findFirst();
    }
}
