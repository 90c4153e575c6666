package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.template.Messages;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.read.EventQuery;
import io.jobsift.search.read.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that ask about shipped jobs. */
class QueryIT {
    private static final int WAIT = 240;

    private final Stack stack = Stack.shared();

    @TempDir
    Path folder;

    private Path log(String text) throws IOException {
        return Files.writeString(folder.resolve("job.log"), text);
    }

    @Test
    void allOfAJobCanBeFoundAsSoonAsItsVerdictIsFinal() throws IOException {
        String job = "query/a b?..";
        Path log = log("[n1:7] PMIX ERROR: NOMEM in file gds_shmem.c at line 9\n".repeat(36)
                + "filler, \u001b[1mbold\r\n".repeat(300_000));
        Files.write(log, new byte[] {'e', 'n', 'd', (byte) 0xff}, StandardOpenOption.APPEND);
        stack.run("ship", "--once", "--job", job, "--exit-code", 1, log).expect(0);

        Report report =
                stack.run("verdict", job, "--wait", WAIT, "--json").expect(20).json(Report.class);

        assertThat(
                        stack
                                .run("search", "key:" + report.key(), "gds_shmem", "--json")
                                .expect(0)
                                .jsonLines(Event.class)
                                .stream()
                                .mapToLong(Event::count)
                                .sum())
                .isEqualTo(36);
        assertThat(log).hasBinaryContent(stack.run("logs", job).expect(0).stdoutBytes());
        assertThat(stack.run("logs", job, "--grep", "NOMEM").expect(0).stdout()).hasLineCount(36);
        assertThat(stack.run("jobs", "--job", "query/a*", "--verdict", "invalid")
                        .expect(0)
                        .stdout())
                .hasLineCount(2)
                .contains(job);
    }

    @Test
    void anEarlierAttemptNeverAnswersForOneThatWasJustShipped() {
        stack.run("run", "--job", "query-retry", "--", "true").expect(0);
        stack.run("verdict", "query-retry", "--wait", WAIT).expect(0);
        stack.run("run", "--job", "query-retry", "--", "false").expect(1);

        assertThat(stack.get("/api/v1/jobs/query-retry?wait=" + WAIT).body()).contains("\"verdict\":\"INVALID\"");
    }

    @Test
    void anOverruledVerdictKeepsWhoWhyAndWhatWasComputed() throws IOException {
        stack.run("ship", "--once", "--job", "query-overrule", "--exit-code", 3, log("done\n"))
                .expect(0);
        stack.run("verdict", "query-overrule", "--wait", WAIT).expect(20);

        stack.run("overrule", "query-overrule", "valid", "--reason", "3 means converged")
                .expect(0);

        assertThat(stack.run("verdict", "query-overrule", "--wait", WAIT, "--format", "junit")
                        .expect(0)
                        .stdout())
                .contains("failures=\"0\"", "Computed as INVALID; overruled by ", "3 means converged");
        stack.run("overrule", "query-overrule", "--withdraw").expect(0);
        assertThat(stack.run("verdict", "query-overrule", "--wait", WAIT, "--format", "csv")
                        .expect(20)
                        .stdout())
                .contains(",INVALID,INVALID,");
    }

    @Test
    void followsALogUntilItsJobIsOver() throws IOException {
        Path log = log("first\n");
        stack.run("ship", "--once", "--no-end", "--job", "query-follow", log).expect(0);
        await().atMost(Running.PATIENCE)
                .until(() -> stack.get("/api/v1/jobs/query-follow").statusCode() == 200);
        try (Running follower = stack.jobsift().start("logs", "query-follow", "--follow")) {
            follower.awaitThat(() -> follower.stdout().equals("first\n"));
            assertThat(stack.run("overrule", "query-follow", "valid", "--reason", "hope")
                            .expect(2)
                            .stderr())
                    .contains("not over");

            Files.writeString(log, "second\n", StandardOpenOption.APPEND);
            stack.run("ship", "--once", "--job", "query-follow", "--exit-code", 0, log)
                    .expect(0);

            assertThat(follower.finish().expect(0).stdout()).isEqualTo("first\nsecond\n");
        }
    }

    @Test
    void everyRulesExampleFindsItselfWhenItIsPasted() throws IOException {
        List<String> lines = Engine.builtIn().exampleLines().stream()
                .filter(line -> !Messages.of(line).isBlank())
                .distinct()
                .toList();
        Instant since = Instant.now();
        stack.run("ship", "--once", "--job", "query-examples", log(String.join("\n", lines) + "\n"))
                .expect(0);
        Report report =
                stack.run("verdict", "query-examples", "--wait", WAIT, "--json").json(Report.class);

        try (Search search = Search.open(stack.search())) {
            List<String> lost = lines.parallelStream()
                    .filter(line ->
                            !findsItself(search, report.key(), new EventQuery(line, new TimeRange(since, null))))
                    .toList();

            assertThat(lines).hasSizeGreaterThan(500);
            assertThat(lost).isEmpty();
        }
    }

    private static boolean findsItself(Search search, String key, EventQuery pasted) {
        try {
            return search
                    .events()
                    .find(Viewer.OPERATOR, pasted)
                    .hits(Paging.first(Paging.LARGEST))
                    .page()
                    .items()
                    .stream()
                    .filter(hit -> hit.key().equals(key))
                    .anyMatch(hit -> hit.folded()
                            ? hit.template().equals(Messages.template(pasted.text()))
                            : hit.text().equals(Messages.of(pasted.text())));
        } catch (QueryException e) {
            return false;
        }
    }

    @Test
    void mistakesGetASentenceAndStatusTwo() {
        assertThat(stack.run("search", "a (b or c").expect(2).stderr()).endsWith("\n  a (b or c\n    ^\n");
        assertThat(stack.run("verdict", "query-never").expect(2).stderr()).contains("There is no job \"query-never\"");
        assertThat(Jobsift.alone().run("jobs").expect(2).stderr()).contains("jobsift up");
        assertThat(stack.run("jobs", "--server", stack.endpoints().api() + "/elsewhere")
                        .expect(2)
                        .stderr())
                .contains("needs a token");
    }
}
