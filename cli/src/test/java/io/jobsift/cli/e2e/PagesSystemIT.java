package io.jobsift.cli.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A browser on the demo. It leaves a screenshot of every page in {@code cli/target/screenshots}. */
class PagesSystemIT {
    private static final double PATIENCE = 120_000;
    private static final String HEAP_JOB = "4714";
    private static final String SLOW_JOB = "4720";

    private static Stack demo;
    private static Chromium chromium;
    private static String site;

    private final List<String> complaints = new ArrayList<>();
    private BrowserContext context;
    private Page page;

    @BeforeAll
    static void start() {
        demo = Stack.configured("", "demo");
        site = demo.endpoints().api();
        chromium = new Chromium();
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
    }

    @AfterAll
    static void stop() {
        demo.close();
        chromium.close();
    }

    @BeforeEach
    void signIn() {
        context = chromium.browser()
                .newContext(new Browser.NewContextOptions()
                        .setViewportSize(1360, 860)
                        .setTimezoneId("Asia/Tokyo"));
        context.setDefaultTimeout(PATIENCE);
        page = context.newPage();
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(site)) {
                complaints.add("An outside request: " + request.url());
            }
        });
        page.navigate(site + "/?token=" + demo.endpoints().token());
    }

    @AfterEach
    void noScriptFailedAndNothingCameFromOutside() {
        context.close();
        assertThat(complaints).isEmpty();
    }

    @Test
    void leadsFromAnIncidentToItsJobToTheEvidenceToTheSameMessageAcrossTheFleet() {
        link("Fleet").click();
        Locator incident = page.locator(".incident:has(.host-wide)");
        assertThat(incident).containsText("g007");
        assertThat(incident).containsText("3 jobs");

        incident.locator("[data-row]").click();
        assertThat(page.locator("#answer h2")).containsText("INVALID");

        page.locator(".folded tr", new Page.LocatorOptions().setHasText("unspecified launch failure"))
                .first()
                .locator("[data-opens]")
                .click();
        assertThat(page.locator(".opened .marked")).containsText("unspecified launch failure");
        link("Open the log here").click();
        assertThat(page.locator(".raw .marked")).containsText("unspecified launch failure");
        assertThat(page.locator(".raw .marked")).isInViewport();

        link("Search all jobs for this message").click();
        assertThat(page.locator(".hits .job")).hasCount(3);
        assertThat(page.locator(".hits mark").first()).isVisible();
        assertThat(page.locator("#facets")).containsText(Pattern.compile("4717[\\s\\S]*4718[\\s\\S]*4719"));

        page.locator("#facets").getByTitle("Only owner:bo").click();
        assertThat(page.locator(".hits .job")).hasText(new String[] {"4718"});
        page.getByTitle("Remove this filter").click();
        assertThat(page.locator(".hits .job")).hasCount(3);
    }

    @Test
    void anArraysPageSaysWhatToRerunAndLeadsToAnExampleOfEachCause() {
        await().atMost(Running.PATIENCE)
                .until(() -> demo.get("/api/v1/jobs/4790").body().contains("3-4,11"));
        page.navigate(site + "/jobs/4790");

        assertThat(page.locator("#answer")).containsText("--array=3-4,11");
        assertThat(page.locator("#findings .answer")).hasCount(2);
        page.screenshot(new Page.ScreenshotOptions().setPath(Jobsift.ROOT.resolve("cli/target/screenshots/array.png")));
        link("Open task 4790_11").click();
        assertThat(page.locator("#answer")).containsText("oom_kill");
    }

    @Test
    void aUserSeesOnlyTheirOwnPartOfAHostsIncident() {
        page.navigate(site + "/fleet?token=" + Visitor.of(demo, "bo").token());

        assertThat(page.locator(".incident:has(.host-wide) .concerns")).hasText("1 job 4718");
        assertThat(page.locator("#incidents")).not().containsText(Pattern.compile("4717|4719|3 jobs"));
    }

    @Test
    void theTokenLeavesTheAddressAndIsOutOfReachOfScripts() {
        assertThat(page).hasURL(site + "/");
        assertThat(page.evaluate("document.cookie")).isEqualTo("");
    }

    @Test
    void anAlertsLinkSurvivesSigningIn() {
        link("Fleet").click();
        String id = page.locator(".incident").first().getAttribute("id");
        page.getByText("Sign out").click();
        assertThat(page.locator("h1")).hasText("Sign in");

        page.navigate(site + "/fleet#" + id);
        page.getByLabel("Token").fill(demo.endpoints().token());
        page.keyboard().press("Enter");

        assertThat(page.locator(".incident.linked")).hasId(id);
    }

    @Test
    void theKeyboardAloneCompletesAQueryAndOpensAHit() {
        page.navigate(site + "/search");
        page.keyboard().press("/");
        page.keyboard().type("kind:cr");
        assertThat(page.getByRole(AriaRole.OPTION)).hasText(new String[] {"kind:crash"});
        page.keyboard().press("ArrowDown");
        page.keyboard().press("Enter");
        page.keyboard().press("Enter");
        page.waitForURL(site + "/search?q=kind%3Acrash");

        page.keyboard().press("j");
        page.keyboard().press("Enter");

        assertThat(page.locator(".opened .marked")).isVisible();
    }

    @Test
    void thePickerAndTheHistogramPutTheirRangeInTheAddress() {
        page.navigate(site + "/search");
        page.getByLabel("Query").fill("NOMEM");
        page.getByText("Any time").first().click();
        link("Last hour").click();
        page.waitForURL(site + "/search?q=NOMEM&since=1h");

        BoundingBox bars = page.locator(".u-over").boundingBox();
        page.mouse().move(bars.x + 20, bars.y + 20);
        page.mouse().down();
        page.mouse().move(bars.x + bars.width / 2, bars.y + 20);
        page.mouse().up();

        assertThat(page).hasURL(Pattern.compile("q=NOMEM&since=\\d{4}-.*&until=\\d{4}-"));
        assertThat(page.locator("#hits h2")).hasText("Nothing matches");
    }

    @Test
    void aNewJobAppearsInTheListAndInTheLiveTailByItself() throws IOException {
        Page tail = context.newPage();
        tail.navigate(site + "/search?q=newcomer&live=1");
        assertThat(tail.locator("#hits h2")).hasText("Waiting for a match");
        assertThat(page.locator("#jobs")).not().containsText("newcomer");

        Path log =
                Files.writeString(Scratch.folder("log").resolve("job.log"), "a newcomer <script>alert(1)</script>\n");
        demo.run("ship", log, "--once", "--job", "newcomer", "--exit-code", 0).expect(0);

        assertThat(tail.locator(".hits .message")).hasText("a newcomer <script>alert(1)</script>");
        assertThat(page.locator("#jobs")).containsText("newcomer");
    }

    @Test
    void theExportHoldsTheHitsOfThePage() throws IOException {
        page.navigate(site + "/search?q=corrupted&filter=job:" + HEAP_JOB);

        Path csv = page.waitForDownload(() -> link("Export CSV").click()).path();

        assertThat(Files.readAllLines(csv))
                .hasSize(1 + page.locator(".hits .job").count())
                .anyMatch(row -> row.contains("corrupted size"));
    }

    @Test
    void aMalformedQueryIsPointedAt() {
        page.navigate(site + "/search?q=" + Visitor.encode("kind:gpu and )"));

        assertThat(page.locator("mark.fault")).hasText(")");
    }

    @Test
    void aPageThatLosesItsServerKeepsItsJobsSaysSoAndRecovers() {
        context.setOffline(true);
        assertThat(page.locator("#stale")).containsText("The server does not answer");
        assertThat(page.locator("#jobs")).containsText(HEAP_JOB);

        context.setOffline(false);
        assertThat(page.locator("#stale")).isHidden();
    }

    @Test
    void theChosenThemeIsKept() {
        page.locator("#theme").click();
        page.reload();

        assertThat(page.locator("html")).hasCSS("color-scheme", "dark");
    }

    @Test
    void twoHostsFilesOfOneNameStayApartAndCanBeDownloadedTogether() throws IOException {
        ship("twins", "one\nall is well here\n".getBytes(UTF_8), "--host", "a1", "--no-end");
        Path other = Files.writeString(Scratch.folder("log").resolve("job.log"), "one\ncorrupted size vs. prev_size\n");
        demo.admit(Jobsift.alone())
                .run("ship", other, "--once", "--job", "twins", "--host", "b2", "--exit-code", 134)
                .expect(0);
        Shipped.report(demo, "twins", report -> report.isFinal() && report.lines() == 4);
        page.navigate(site + "/jobs/twins");

        assertThat(page.locator("#answer .marked")).containsText("corrupted size");
        assertThat(page.locator("#about .host")).hasText(new String[] {"a1", "b2"});
        page.locator(".folded tr", new Page.LocatorOptions().setHasText("all is well"))
                .locator("[data-opens]")
                .click();
        assertThat(page.locator(".opened .marked")).containsText("all is well");
        link("Open the log at line 2").click();
        assertThat(page.locator(".raw .marked")).containsText("corrupted size");
        Download one = page.waitForDownload(() -> link("Download this file").click());
        Download all =
                page.waitForDownload(() -> link("Download all 2 files as one").click());
        assertThat(List.of(one.suggestedFilename(), all.suggestedFilename()))
                .containsExactly("twins-b2-job.log", "twins.log");
        assertThat(Files.readAllLines(all.path())).hasSize(4);

        page.getByLabel("Line", new Page.GetByLabelOptions().setExact(true)).fill("999");
        page.keyboard().press("Enter");
        assertThat(page.locator("#problem")).hasText("There is no line 999. This file ends at line 2.");
    }

    @Test
    void theAnswerIsOnAPhonesFirstScreenAlsoUnderAProgressBarAndInUtf16() throws IOException {
        String bar = "\r 45%|████▌     | 45/100 [00:04<00:05, 10.00it/s]".repeat(300);
        String log = ("x ".repeat(1500) + "\n").repeat(3) + bar + "\n" + bar + "corrupted size vs. prev_size\n";
        ship("bars", log.getBytes(UTF_8), "--exit-code", 134);
        ship("wide-chars", ("\ufeff" + log).getBytes(UTF_16LE), "--exit-code", 134);
        page.setViewportSize(390, 720);

        for (String job : List.of("bars", "wide-chars", HEAP_JOB)) {
            Shipped.finalReport(demo, job);
            page.navigate(site + "/jobs/" + job);
            assertThat(page.locator("#answer .marked code"))
                    .hasText(Pattern.compile("^.{0,80}corrupted size vs. prev_size$"));
            for (String part : List.of("h2", ".marked", ".prose")) {
                assertThat(page.locator("#answer " + part).first())
                        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
            }
            page.screenshot(new Page.ScreenshotOptions()
                    .setPath(Jobsift.ROOT.resolve("cli/target/screenshots/first-screen-" + job + ".png")));
        }
    }

    @Test
    void anOpenPageFollowsAnOverruleALaterCrashAndANewAttempt() throws IOException {
        Path log = ship("changing", "working\n".getBytes(UTF_8), "--no-end");
        page.navigate(site + "/jobs/"
                + Shipped.report(demo, "changing", report -> report.lines() == 1)
                        .key());

        demo.run("overrule", "changing", "suspect", "--reason", "the input is doubtful")
                .expect(0);
        assertThat(page.locator("#answer h2"))
                .hasText(Pattern.compile("SUSPECT\\s+Overruled by .*the input is doubtful"));
        Shipped.append(log, "corrupted size vs. prev_size\n");
        demo.run("ship", log, "--once", "--job", "changing", "--exit-code", 134).expect(0);
        assertThat(page.locator("#answer h2")).hasText(Pattern.compile("INVALID\\s.*no longer applies"));
        demo.run("run", "--job", "changing", "--", "echo", "again").expect(0);
        link("Its latest attempt").click();
        assertThat(page.locator("#log")).containsText("again");
    }

    @Test
    void aRunningSlowJobSaysWhatWentAndWhenItWillEnd() throws IOException {
        Path before = Files.writeString(
                Scratch.folder("log").resolve("before.log"), "Using the fast solver\n" + steps(60, 1));
        ship("crawling", steps(6, 9).getBytes(UTF_8), "--baseline", before, "--no-end");
        page.navigate(site + "/jobs/"
                + Shipped.report(demo, "crawling", _report -> true).key());

        assertThat(page.locator("#progress")).containsText("Using the fast solver");
        assertThat(page.locator("#about")).containsText("Ends at this pace");
    }

    private static String steps(int done, int minutesEach) {
        return IntStream.rangeClosed(1, done)
                .mapToObj(step -> "2026-03-01 %02d:%02d:00 iteration %d/60\n"
                        .formatted(step * minutesEach / 60, step * minutesEach % 60, step))
                .collect(Collectors.joining());
    }

    @Test
    void aTypedTimeIsInTheBrowsersZoneAndABadOneKeepsTheForm() {
        page.getByLabel("Owner").fill(" CHEN ");
        pick("2026-02-30 16:00");
        assertThat(page.locator("#problem")).containsText("is not a time");
        assertThat(page.getByLabel("Owner")).hasValue(" CHEN ");

        pick("2025-12-29 16:00");
        assertThat(page).hasURL(Pattern.compile("since=2025-12-29T07%3A00%3A00Z"));
        assertThat(page.getByLabel("From")).hasValue("2025-12-29 16:00");
        assertThat(page.locator("#jobs")).containsText(HEAP_JOB);
    }

    @Test
    void aLiveUpdateKeepsTheKeyboardsFocus() throws IOException {
        Locator owner = page.locator("tr", new Page.LocatorOptions().setHasText(HEAP_JOB))
                .locator(".owner a");
        owner.focus();
        ship("focus-thief", "hello\n".getBytes(UTF_8), "--owner", "chen", "--exit-code", 0);

        assertThat(page.locator("#jobs")).containsText("focus-thief");
        assertThat(owner).isFocused();
    }

    @Test
    void aFacetShowsMoreAndAMessageIsFoundWithOtherNumbers() {
        page.navigate(site + "/search?q=" + Visitor.encode("step 999999/20000 loss 9.9999"));
        assertThat(page.locator("#totals h2")).hasText("0 lines");
        link("The same message with other numbers").click();

        assertThat(page.locator("#facet-job li")).hasCount(8);
        int values = Integer.parseInt(
                page.locator("#facet-job .values").textContent().replace(" values", ""));
        page.locator("#facet-job").getByText("Show more").click();
        assertThat(page.locator("#facet-job li")).hasCount(values);
    }

    @Test
    void aKernelLineIsFoundByOperatorsAndByTheOwnerOfAJobThatItJoined() {
        String search = site + "/search?q=" + Visitor.encode("host:g007 Xid");
        page.navigate(search + "&live=1");
        assertThat(page.locator(".hits .job")).hasCount(3);

        page.navigate(search + "&token=" + Visitor.of(demo, "bo").token());
        assertThat(page.locator(".hits .job")).hasText(new String[] {"4718"});
    }

    @Test
    void theFleetListsAnIncidentsOwnJobsAndWhatFailuresCost() {
        page.navigate(site + "/fleet");
        link("Of hosts").click();
        assertThat(page.locator(".incident")).hasCount(1);
        assertThat(page.locator("#losses")).containsText(Pattern.compile("By cause[\\s\\S]*By owner[\\s\\S]*g007"));
        link("3 jobs").click();

        assertThat(page.locator("#jobs .job b")).hasText(new Pattern[] {
            Pattern.compile("471[789]"), Pattern.compile("471[789]"), Pattern.compile("471[789]")
        });
        assertThat(demo.run("report", "--since", "7d").expect(0).stdout()).containsPattern("\n3\\.8 +3 +g007\n");
    }

    private Path ship(String job, byte[] bytes, Object... options) throws IOException {
        Path log = Files.write(Scratch.folder("log").resolve("job.log"), bytes);
        demo.run(Stream.concat(Stream.of("ship", log, "--once", "--job", job), Stream.of(options))
                        .toArray())
                .expect(0);
        return log;
    }

    private void pick(String since) {
        page.locator(".picker summary").click();
        page.getByLabel("From").fill(since);
        page.getByText("Apply").click();
    }

    @Test
    void everyPageFitsAWideScreenAndAPhone() {
        Map<String, String> pages = Map.of(
                "jobs",
                "/",
                "job",
                "/jobs/" + HEAP_JOB,
                "slow-job",
                "/jobs/" + SLOW_JOB,
                "log",
                "/jobs/" + HEAP_JOB + "/log?line=5",
                "search",
                "/search?q=error",
                "fleet",
                "/fleet",
                "running-job",
                "/jobs/4800",
                "bad-time",
                "/fleet?since=soon",
                "bad-query",
                "/search?q=quikc~",
                "error",
                "/jobs/none");
        pages.forEach((name, path) -> {
            page.navigate(site + path);
            photograph(name + "-light", 1360, ColorScheme.LIGHT);
            photograph(name + "-narrow-dark", 390, ColorScheme.DARK);
        });
    }

    @Test
    void overrulesAJobAndWithdrawsThat() {
        page.navigate(site + "/jobs/" + HEAP_JOB);
        page.locator(".actions summary").click();
        page.getByLabel("Reason").fill("The <b>check</b> is wrong.");
        page.locator("select[name=verdict]").selectOption("VALID");
        photograph("overrule", 1360, ColorScheme.LIGHT);
        page.locator(".actions .primary").click();

        assertThat(page.locator("#answer")).containsText("The <b>check</b> is wrong.");
        assertThat(page.locator("#answer h2")).not().containsText("INVALID");

        page.getByText("Withdraw the overrule").click();
        assertThat(page.locator("#answer h2")).containsText("INVALID");
    }

    @Test
    void silencesAnIncidentAndShowsByWhom() {
        assertThat(page).hasURL(site + "/");
        link("Fleet").click();
        Locator incident = page.locator(".incident:has(.host-wide)");
        incident.locator(".actions summary").click();
        photograph("silence", 1360, ColorScheme.LIGHT);
        incident.locator(".actions .primary").click();

        assertThat(incident).containsText("Silenced by " + System.getProperty("user.name") + " until");

        incident.getByText("End the silence").click();
        assertThat(incident.locator(".actions summary")).isVisible();
    }

    @Test
    void aBrowserThatHasOnlyTheCookieIsToldToSignInAgain() {
        page.evaluate("localStorage.clear()");
        page.navigate(site + "/jobs/" + HEAP_JOB);
        page.locator(".actions summary").click();
        page.getByLabel("Reason").fill("Because.");
        page.locator(".actions .primary").click();

        assertThat(page.locator(".actions output")).containsText("may only read");
    }

    private void photograph(String name, int width, ColorScheme theme) {
        page.setViewportSize(width, 860);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        page.screenshot(new Page.ScreenshotOptions()
                .setFullPage(true)
                .setPath(Jobsift.ROOT.resolve("cli/target/screenshots/" + name + ".png")));
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as(name)
                .isEqualTo(width);
    }

    private Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }
}
