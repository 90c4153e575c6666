package io.jobsift.server.pages;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.JobFilter;
import io.jobsift.search.read.JobReader;
import io.jobsift.server.access.Caller;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The list of jobs, newest first. */
final class JobsPage {
    private static final int PAGE_SIZE = 100;
    private static final List<Verdict> WORST_FIRST =
            List.of(Verdict.INVALID, Verdict.SUSPECT, Verdict.UNKNOWN, Verdict.VALID);

    private final JobReader jobs;

    JobsPage(JobReader jobs) {
        this.jobs = jobs;
    }

    /**
     * @param tabs how many jobs of each verdict pass the other filters
     * @param problem why the filters cannot be applied, in which case there are no jobs
     */
    record View(
            Frame frame,
            @Nullable Verdict chosen,
            List<Tab> tabs,
            Page<Report> page,
            @Nullable String problem) {
        long total() {
            return tabs.stream().mapToLong(Tab::jobs).sum();
        }
    }

    record Tab(Verdict verdict, long jobs) {}

    void show(Context context) {
        Viewer viewer = Caller.of(context).viewer();
        Frame frame = Frame.of(context, "Jobs");
        try {
            HtmlTemplates.render(context, "jobs", view(viewer, frame));
        } catch (QueryException e) {
            HtmlTemplates.render(
                    context.status(HttpStatus.BAD_REQUEST),
                    "jobs",
                    new View(frame, null, List.of(), new Page<>(List.of(), 0, null), e.getMessage()));
        }
    }

    private View view(Viewer viewer, Frame frame) {
        Verdict chosen = frame.address().choice("verdict", Verdict.values(), Verdict::name);
        Page<Report> page =
                jobs.list(viewer, filter(frame, chosen), frame.address().paging(PAGE_SIZE));
        List<Tab> tabs = WORST_FIRST.stream()
                .map(verdict -> new Tab(
                        verdict,
                        jobs.list(viewer, filter(frame, verdict), Paging.first(1))
                                .total()))
                .toList();
        return new View(frame.refreshing(true), chosen, tabs, page, null);
    }

    private static JobFilter filter(Frame frame, @Nullable Verdict verdict) {
        Address address = frame.address();
        return new JobFilter(
                verdict == null ? Set.of() : Set.of(verdict),
                address.choice("state", JobState.values(), JobState::label),
                address.get("job"),
                address.get("owner"),
                address.get("cluster"),
                address.get("host"),
                address.choice("kind", CauseKind.values(), CauseKind::label),
                address.get("rule"),
                address.get("incident"),
                address.time(frame.now()));
    }
}
