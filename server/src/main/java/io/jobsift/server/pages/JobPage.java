package io.jobsift.server.pages;

import io.javalin.http.Context;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.FoldedLine;
import io.jobsift.search.read.FoldedLogReader;
import io.jobsift.search.read.IncidentFilter;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One job. It reads a few raw lines and one page of folded ones, so the size of the log does not slow it. */
final class JobPage {
    private static final int LINES_AROUND_CAUSE = 3;
    private static final int FOLDED_LINES = 200;
    private static final int INCIDENTS = 5;

    private final Search search;

    JobPage(Search search) {
        this.search = search;
    }

    /**
     * @param evidence null if no line shows the cause, or if that line is not stored
     * @param later the job's latest attempt, unless it is this one
     */
    record View(
            Frame frame,
            Report report,
            @Nullable Excerpt evidence,
            List<Incident> incidents,
            FoldedPage log,
            @Nullable Report later) {}

    /**
     * @param first the place of its first line among all folded lines, from 1
     * @param more there are folded lines after it
     */
    record FoldedPage(int first, List<FoldedLine> lines, boolean more) {
        /** The index pages no further. */
        boolean atLimit() {
            return first + lines.size() > FoldedLogReader.MOST_LINES;
        }
    }

    void show(Context context) {
        Viewer viewer = Caller.of(context).viewer();
        Report report = find(search, context);
        Frame frame = Frame.of(context, report.verdict() + " · Job " + report.job());
        if (report.tasks() != null) {
            HtmlTemplates.render(
                    context, "array", new ArrayPage(frame.refreshing(!report.isFinal()), report, report.tasks()));
            return;
        }
        IncidentFilter concerned = new IncidentFilter(null, null, report.key(), TimeRange.ALL);
        HtmlTemplates.render(
                context,
                "job",
                new View(
                        frame.refreshing(true),
                        report,
                        evidence(viewer, report),
                        search.incidents()
                                .list(viewer, concerned, Paging.first(INCIDENTS))
                                .items(),
                        folded(viewer, report, frame.address()),
                        search.jobs().laterAttempt(viewer, report).orElse(null)));
    }

    /** Another user's job gets the same answer as one that does not exist. */
    static Report find(Search search, Context context) {
        return search.jobs()
                .find(Caller.of(context).viewer(), context.pathParam("job"))
                .orElseThrow(() -> new Refusal(
                        404,
                        "There is no such job among those that you may see. It may belong to"
                                + " someone else, be past retention, or not have been shipped yet."));
    }

    private FoldedPage folded(Viewer viewer, Report report, Address address) {
        int first = (int)
                Math.min(FoldedLogReader.MOST_LINES, address.number("from").orElse(1));
        List<FoldedLine> lines = search.foldedLogs().lines(viewer, report.key(), first - 1, FOLDED_LINES + 1);
        return new FoldedPage(
                first, lines.subList(0, Math.min(lines.size(), FOLDED_LINES)), lines.size() > FOLDED_LINES);
    }

    private @Nullable Excerpt evidence(Viewer viewer, Report report) {
        return Optional.ofNullable(report.cause())
                .filter(ReportView::hasRawLine)
                .flatMap(cause -> Excerpt.around(
                        search.logs(), viewer, report.key(), ReportView.quote(cause), LINES_AROUND_CAUSE))
                .orElse(null);
    }
}
