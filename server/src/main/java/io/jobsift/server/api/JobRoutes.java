package io.jobsift.server.api;

import io.javalin.http.HandlerType;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.read.JobFilter;
import io.jobsift.search.read.JobReader;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reports: listing them, waiting for one, overruling one. */
final class JobRoutes {
    static final List<String> FILTER = List.of(
            "verdict", "state", "job", "owner", "cluster", "host", "kind", "rule", "incident", "since", "until");

    private static final Duration SHORTEST_CATCH_UP = Duration.ofSeconds(5);
    private static final Duration DECISION_SHOWS_WITHIN = Duration.ofSeconds(20);
    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 1000;
    private static final int LONGEST_REASON = 1000;
    /** Each holds one of the server's 250 threads. */
    private static final int MOST_WAITING = 100;

    private final JobReader jobs;
    private final Pipeline pipeline;
    private final Semaphore waiting = new Semaphore(MOST_WAITING);

    JobRoutes(Search search, Pipeline pipeline) {
        this.jobs = search.jobs();
        this.pipeline = pipeline;
    }

    List<Route> routes() {
        return List.of(
                Route.json(
                        "/jobs",
                        Route.with(FILTER, "limit", "after"),
                        call -> jobs.list(call.viewer(), filter(call), call.paging())),
                Route.get("/jobs/{job}", List.of("cluster", "owner", "prefer_owner", "wait"), this::report),
                // No path can carry an id such as "a/b" or "..", least of all through a proxy.
                Route.get("/verdict", List.of("job", "cluster", "owner", "prefer_owner", "wait"), this::report),
                new Route(HandlerType.PUT, "/jobs/{job}/overrule", List.of("cluster"), this::overrule),
                new Route(
                        HandlerType.DELETE,
                        "/jobs/{job}/overrule",
                        List.of("cluster"),
                        call -> decide(call, named(call), null, "")));
    }

    static JobFilter filter(Call call) {
        return new JobFilter(
                call.choices("verdict", Verdict.class),
                call.choice("state", JobState.class),
                call.text("job"),
                call.text("owner"),
                call.text("cluster"),
                call.text("host"),
                call.choice("kind", CauseKind.class),
                call.text("rule"),
                call.text("incident"),
                call.time());
    }

    /** The job in the path. Another's job gets the same answer as one that does not exist. */
    Report named(Call call) {
        return find(call).orElseThrow(() -> unknown(call));
    }

    private Optional<Report> find(Call call) {
        return jobs.find(
                call.viewer(),
                call.job(),
                new JobReader.Among(call.text("cluster"), call.text("owner"), call.text("prefer_owner")));
    }

    private static Refusal unknown(Call call) {
        return new Refusal(
                404,
                "There is no job \"" + call.job() + "\" that you may see. \"jobsift jobs\" lists those there are.");
    }

    /** Without catching up first, the final report of an earlier attempt would answer for one that was just shipped. */
    private void report(Call call) throws InterruptedException {
        if (call.text("wait") == null) {
            call.reply(named(call));
            return;
        }
        Duration wait = Duration.ofSeconds(call.number("wait", 0, Api.LONGEST_WAIT_SECONDS, 0));
        if (!waiting.tryAcquire()) {
            call.header("Retry-After", 1);
            throw new Refusal(429, MOST_WAITING + " requests are waiting for reports already. Ask again in a moment.");
        }
        try {
            long deadline = System.nanoTime() + wait.toNanos();
            call.header(Api.CURRENT_HEADER, pipeline.catchUp(Collections.max(List.of(wait, SHORTEST_CATCH_UP))));
            call.reply(poll(() -> find(call), Report::isFinal, deadline).orElseThrow(() -> unknown(call)));
        } finally {
            waiting.release();
        }
    }

    private void overrule(Call call) throws InterruptedException {
        Overruling overruling =
                call.body(Overruling.class, "{\"verdict\": \"VALID\", \"reason\": \"The NaN is in a debug print.\"}");
        if (overruling.reason().isBlank() || overruling.reason().length() > LONGEST_REASON) {
            throw new Refusal(400, "Overruling needs a reason of 1 to " + LONGEST_REASON + " characters.");
        }
        Report report = named(call);
        if (overruling.verdict() == Verdict.VALID && !report.isFinal()) {
            throw new Refusal(
                    409,
                    "The job " + report.job() + " is not over and may still fail, so it cannot be called VALID yet.");
        }
        decide(call, report, overruling.verdict(), overruling.reason());
    }

    /** Answers 200 with the changed report, or 202 with the old one if the decision is stored but does not show yet. */
    private void decide(Call call, Report report, @Nullable Verdict verdict, String reason)
            throws InterruptedException {
        if (report.tasks() != null) {
            throw new Refusal(
                    409,
                    "The job " + report.job() + " is an array, whose verdict follows from its tasks. Overrule those.");
        }
        Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
        try {
            pipeline.publish(new Decision(Decision.SCHEMA, verdict, reason, call.callerName(), now, report));
        } catch (IOException e) {
            throw new Refusal(503, String.valueOf(e.getMessage()));
        }
        Predicate<Report> shows = seen -> verdict == null
                ? seen.overrule() == null
                : seen.overrule() != null && !seen.overrule().at().isBefore(now);
        Report latest = poll(
                        () -> jobs.find(call.viewer(), report.key()),
                        shows,
                        System.nanoTime() + DECISION_SHOWS_WITHIN.toNanos())
                .orElse(report);
        call.reply(shows.test(latest) ? 200 : 202, latest);
    }

    /** The first report that is the wanted one, else the last before the deadline. */
    private static Optional<Report> poll(Supplier<Optional<Report>> look, Predicate<Report> wanted, long deadline)
            throws InterruptedException {
        long pause = FIRST_PAUSE_MILLIS;
        while (true) {
            Optional<Report> report = look.get();
            long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
            if (report.filter(wanted).isPresent() || left <= 0) {
                return report;
            }
            Thread.sleep(Math.min(pause, left));
            pause = Math.min(LONGEST_PAUSE_MILLIS, pause + pause / 4);
        }
    }
}
