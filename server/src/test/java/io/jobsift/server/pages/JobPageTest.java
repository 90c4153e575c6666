package io.jobsift.server.pages;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.Comparison;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Progress;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Verdict;
import io.jobsift.search.client.Page;
import io.jobsift.search.read.FoldedLine;
import io.jobsift.search.read.LogLine;
import io.jobsift.server.access.Caller;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The job's page of a report that has every optional part. */
class JobPageTest {
    private static final String HOSTILE = "\"><script>x</script>";

    @Test
    void everyTextOfAReportStaysText() {
        String html = page(report(HOSTILE, "javascript:alert(1)"));

        assertThat(html)
                .contains("&lt;script&gt;x&lt;/script&gt;")
                .doesNotContain("<script>", "\"><script", "javascript:");
    }

    @Test
    void putsTheAnswerFirstAndThenShowsEveryPart() {
        assertThat(page(report("text", "https://example.org/manual")))
                .containsSubsequence(
                        "VALID",
                        "Overruled by text",
                        "Its latest attempt",
                        "The log says",
                        "INVALID",
                        "Likely cause",
                        "Next step",
                        "href=\"https://example.org/manual\"",
                        "Open the log at line 1",
                        "Not seen",
                        "Limits hit",
                        "Timeline",
                        "ranks 2–3",
                        "<rect x=\"25.00%\" width=\"25.00%\"",
                        "Progress",
                        "30 a minute",
                        "4× the time",
                        "data-progress=",
                        "Not in the baseline",
                        "Only in the baseline",
                        "Checks",
                        "FAIL",
                        "Folded log",
                        "×1,000",
                        "numbers vary",
                        "ranks 0–7, …");
    }

    @Test
    void theListMarksAFailedCheckAndGivesAnOverrulesReason() {
        Frame frame = new Frame("Jobs", Address.of("/"), null, Instant.EPOCH, false);
        Page<Report> jobs = new Page<>(List.of(report("text", "")), 1, null);

        assertThat(HtmlTemplates.html("jobs", new JobsPage.View(frame, null, List.of(), jobs, null)))
                .contains("check failed", "Overruled by text");
    }

    private static String page(Report report) {
        String text = report.job();
        List<Event.Range> ranks = List.of(new Event.Range(0, 7));
        Event event = new Event(
                Event.SCHEMA,
                text,
                1,
                text,
                text,
                text,
                1,
                text,
                Instant.EPOCH,
                text,
                text,
                true,
                5,
                text,
                1,
                1,
                List.of(text),
                List.of(),
                ranks,
                text,
                CauseKind.CRASH,
                Role.CAUSE);
        Frame frame = new Frame(
                text,
                Address.job(text),
                new Caller(new Identity(text, TokenRole.USER, null), Caller.Proof.SESSION),
                Instant.EPOCH,
                false);
        Excerpt evidence = new Excerpt(text, text, 1, List.of(new LogLine(1, text, true)));
        JobPage.FoldedPage log =
                new JobPage.FoldedPage(1, List.of(new FoldedLine(event, 1000, true, List.of(text), ranks, true)), true);
        return HtmlTemplates.html("job", new JobPage.View(frame, report, evidence, List.of(), log, report));
    }

    private static Report report(String text, String reference) {
        List<String> texts = List.of(text, text, text, text);
        Finding cause = new Finding(
                CauseKind.CRASH,
                text,
                Role.CAUSE,
                text,
                text,
                1L,
                text,
                2,
                2,
                texts,
                "2-3",
                text,
                reference,
                text,
                true,
                Instant.EPOCH,
                "");
        Progress progress =
                new Progress(text, 5, 10.0, 0.5, 20.0, List.of(new Progress.Point(0, 0), new Progress.Point(10, 5)));
        return new Report(
                Report.SCHEMA,
                text,
                text,
                text,
                0,
                1,
                text,
                1,
                text,
                Verdict.VALID,
                JobState.ENDED,
                true,
                134,
                6,
                text,
                1000,
                text,
                cause,
                List.of(cause),
                List.of(new Check(text, Check.Status.FAIL, text)),
                texts,
                texts,
                new JobInfo(text, texts, null, null, Instant.EPOCH),
                progress,
                new Comparison(text, 4.0, 20.0, texts, texts, progress),
                new Overrule(Verdict.INVALID, text, text, Instant.EPOCH),
                new Timing(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, null));
    }
}
