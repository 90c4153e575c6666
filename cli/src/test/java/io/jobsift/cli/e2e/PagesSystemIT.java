package io.jobsift.cli.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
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
        context = chromium.browser().newContext(new Browser.NewContextOptions().setViewportSize(1360, 860));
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
