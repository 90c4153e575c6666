package io.jobsift.server.pages;

import io.javalin.http.Context;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.LogSource;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.api.Api;
import java.util.List;

/** A window on the raw output of a job. */
final class LogPage {
    static final int WINDOW = 200;

    private final Search search;

    LogPage(Search search) {
        this.search = search;
    }

    /** @param first the number of the window's first line, whether or not that line is stored */
    record View(Frame frame, Report report, List<LogSource> sources, LogSource source, long first, Excerpt excerpt) {
        Address download() {
            return Address.of(Api.PREFIX + Address.job(report.key()).path() + "/log")
                    .with("source", source.id());
        }

        Address from(long line) {
            return frame.address()
                    .with("source", source.label())
                    .with("line", null)
                    .with("from", Math.max(1, line));
        }
    }

    void show(Context context) {
        Viewer viewer = Caller.of(context).viewer();
        Report report = JobPage.find(search, context);
        Frame frame = Frame.of(context, "Log of job " + report.job());
        String label = frame.address().get("source");
        List<LogSource> sources = search.logs().sources(viewer, report.key());
        LogSource source = sources.stream()
                .filter(candidate -> label == null || candidate.label().equals(label))
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                404,
                                "These raw lines are not stored. They may be past retention, be yet"
                                        + " to arrive, or come from a node's kernel log. The job's report and its findings remain."));
        long marked = frame.address().number("line").orElse(0);
        long first = frame.address().number("from").orElse(Math.max(1, marked - WINDOW / 2));
        List<LogLine> lines = search.logs().lines(viewer, report.key(), source.label(), first, WINDOW);
        HtmlTemplates.render(
                context,
                "log",
                new View(
                        frame,
                        report,
                        sources,
                        source,
                        first,
                        new Excerpt(report.key(), source.label(), marked, lines)));
    }
}
