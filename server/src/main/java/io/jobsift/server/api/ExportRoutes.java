package io.jobsift.server.api;

import io.jobsift.schemas.Event;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.read.JobFilter;
import io.jobsift.search.read.Matches;
import io.jobsift.search.read.Search;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists as files for spreadsheets and for CI servers. */
final class ExportRoutes {
    private static final String CSV = "text/csv; charset=utf-8";
    private static final int DEFAULT_ROWS = 10_000;
    /** JUnit XML begins with its totals, so the reports are held in memory. */
    private static final int MOST_TEST_CASES = 10_000;

    private final Search search;

    ExportRoutes(Search search) {
        this.search = search;
    }

    List<Route> routes() {
        List<String> ofJobs = Route.with(JobRoutes.FILTER, "limit");
        return List.of(
                Route.get(
                        "/exports/jobs.csv",
                        ofJobs,
                        call -> Csv.JOBS.write(reports(call, Api.MOST_EXPORTED_ROWS), call.download(CSV, "jobs.csv"))),
                Route.get(
                        "/exports/jobs.xml",
                        ofJobs,
                        call -> JunitXml.write(
                                reports(call, MOST_TEST_CASES), call.download("application/xml", "jobs.xml"))),
                Route.get(
                        "/exports/search.csv",
                        Route.with(SearchRoutes.QUERY, "limit"),
                        call -> Csv.EVENTS.write(events(call), call.download(CSV, "search.csv"))));
    }

    private Export<Report> reports(Call call, int most) {
        JobFilter filter = JobRoutes.filter(call);
        return items(call, most, paging -> search.jobs().list(call.viewer(), filter, paging));
    }

    private Export<Event> events(Call call) {
        Matches matches = search.events().find(call.viewer(), SearchRoutes.query(call));
        return items(
                call, Api.MOST_EXPORTED_ROWS, paging -> matches.hits(paging).page());
    }

    /** The first page is fetched at once, so that a bad question fails before the answer begins; the rest as needed. */
    private static <T> Export<T> items(Call call, int most, Function<Paging, Page<T>> fetch) {
        int limit = (int) call.number("limit", 1, most, DEFAULT_ROWS);
        int size = Math.min(limit, Paging.LARGEST);
        Page<T> first = fetch.apply(Paging.first(size));
        call.header(Api.TOTAL_HEADER, first.total());
        Stream<T> items = Stream.iterate(
                        first,
                        Objects::nonNull,
                        page -> page.next() == null ? null : fetch.apply(new Paging(size, page.next())))
                .flatMap(page -> page.items().stream())
                .limit(limit);
        return new Export<>(items, limit, first.total());
    }
}
