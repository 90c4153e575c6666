package io.jobsift.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.ProxySettings;
import io.jobsift.server.access.TokenStore;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Access over real HTTP. OpenSearch refuses, so a request that is admitted to a page gets 503 and names its caller. */
class ServerTest {
    private static final int ADMITTED = 503;
    private static final String LOOPBACK = ServerSettings.LOOPBACK;

    @TempDir
    Path home;

    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
    private HttpServer refusingOpenSearch;
    private Search search;
    private Server server;
    private TokenStore tokens;
    private String token;

    @BeforeEach
    void start() throws IOException {
        refusingOpenSearch = HttpServer.create(new InetSocketAddress(InetAddress.getByName(LOOPBACK), 0), 0);
        refusingOpenSearch.createContext("/", exchange -> {
            exchange.sendResponseHeaders(403, -1);
            exchange.close();
        });
        refusingOpenSearch.start();
        search = Search.open(SearchAccess.plain(
                "http://" + LOOPBACK + ":" + refusingOpenSearch.getAddress().getPort()));
        tokens = new TokenStore(TokenStore.fileIn(home));
        token = tokens.issue("ana", TokenRole.USER, null).secret();
        server = serve(0, null);
    }

    @AfterEach
    void stop() {
        server.close();
        search.close();
        refusingOpenSearch.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/jobs/1", "/jobs/1/log", "/search", "/fleet", "/api/v1/jobs", "/no-such-page"})
    void asksAStrangerToSignIn(String path) {
        assertThat(get(path).status()).isEqualTo(401);
        assertThat(get(path, "Authorization: Bearer jst_made-up").status()).isEqualTo(401);
    }

    @Test
    void answersTheApiInJsonAndThePagesInHtml() {
        assertThat(get("/api/v1/jobs").text())
                .contains("WWW-Authenticate: Bearer", "{\"error\":\"This needs a valid token");
        assertThat(get("/fleet?since=1h").text()).contains("<h1>Sign in</h1>", "value=\"/fleet?since=1h\"");
        assertThat(get("/api/v1/nothing", bearer()).text())
                .contains(" 404 ", "{\"error\":\"Nothing is at this address");
        assertThat(get("/nothing", bearer()).text()).contains(" 404 ", "<h1>Not found</h1>");
    }

    @Test
    void tradesALinksTokenForACookieAndTakesItOutOfTheAddress() {
        Answer answer = get("/search?q=a%20b&token=" + token);

        assertThat(answer.status()).isEqualTo(303);
        assertThat(answer.header("Location")).isEqualTo("/search?q=a%20b");
        assertThat(answer.header("Set-Cookie"))
                .contains("HttpOnly", "SameSite=Lax")
                .doesNotContain("Secure");
        assertThat(answer.text()).doesNotContain(token);
        assertThat(get("/", cookie()).text()).contains("ana <span class=\"faint\">sees own jobs");
    }

    @Test
    void theLongestQuerySurvivesSigningIn() {
        String search = "/search?q=" + "%E2%82%AC".repeat(4096);

        assertThat(get(search + "&token=" + token).header("Location")).isEqualTo(search);
    }

    @Test
    void theCookieIsSecureBehindAProxyThatSpeaksHttps() {
        assertThat(get("/?token=" + token, "X-Forwarded-Proto: https").header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void aWrongLinkSaysSoAndSetsNoCookie() {
        assertThat(get("/?token=jst_made-up").text())
                .contains(" 401 ", "unknown or was revoked")
                .doesNotContain("Set-Cookie");
    }

    @Test
    void theApiTakesNoTokenFromTheAddress() {
        assertThat(get("/api/v1/jobs?token=" + token).status()).isEqualTo(401);
    }

    @ParameterizedTest
    @CsvSource({
        "/fleet, /fleet",
        "//other.example, /",
        "/%5Cother.example, /",
        "https://other.example, /",
        "/%09/other.example, /",
        "/%0D%0AX:y, /"
    })
    void signingInLeadsOnlyToThisServer(String next, String location) {
        Answer answer = send(
                "POST /sign-in", "token=" + token + "&next=" + next, "Content-Type: application/x-www-form-urlencoded");

        assertThat(answer.header("Location")).isEqualTo(location);
    }

    @Test
    void revokingATokenEndsItAndItsSessionsAtOnce() {
        String cookie = cookie();
        assertThat(get("/", bearer()).status()).isEqualTo(ADMITTED);

        tokens.revoke(any -> true);

        assertThat(get("/", bearer()).status()).isEqualTo(401);
        assertThat(get("/", cookie).status()).isEqualTo(401);
    }

    @Test
    void aCookieChangesNothingWithoutTheKeyThatOnlyItsOwnOriginGets() {
        String overrule = "DELETE /api/v1/jobs/1/overrule";
        String key = writeKey();

        assertThat(get("/", cookie()).text()).doesNotContain(key);
        assertThat(send(overrule, "", cookie(), "Sec-Fetch-Site: same-origin").status())
                .isEqualTo(401);
        assertThat(send(overrule, "", cookie(), "Jobsift-Write-Key: " + cookie().split("=")[1])
                        .status())
                .isEqualTo(401);
        assertThat(send(overrule, "", "Jobsift-Write-Key: " + key).status()).isEqualTo(401);
        assertThat(send(overrule, "", cookie(), "Jobsift-Write-Key: " + key, "Sec-Fetch-Site: same-site")
                        .status())
                .isEqualTo(403);
        assertThat(send(overrule, "", cookie(), "Jobsift-Write-Key: " + key).status())
                .isEqualTo(ADMITTED);
    }

    @Test
    void aTokenOfTheLastReleaseWritesOnceItsBrowserSignsIn() throws IOException {
        Files.copy(
                Path.of("src/test/resources/formats/v1/tokens.json"),
                TokenStore.fileIn(home),
                StandardCopyOption.REPLACE_EXISTING);
        token = "jst_sample-of-ana";

        assertThat(send("DELETE /api/v1/jobs/1/overrule", "", cookie(), "Jobsift-Write-Key: " + writeKey())
                        .status())
                .isEqualTo(ADMITTED);
        assertThat(get("/", "Authorization: Bearer jst_sample-of-root").text()).contains("sees all jobs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/", "/fleet", "/api/v1/jobs", "/api/v1/search?q=a", "/api/v1/silences", "/api/v1/incidents"})
    void aShippersTokenReadsNothing(String path) {
        token = tokens.issue("nodes", TokenRole.SHIPPER, null).secret();

        assertThat(get(path, bearer()).status()).isEqualTo(403);
        assertThat(get("/?token=" + token).status()).isEqualTo(401);
    }

    @Test
    void signingOutRemovesTheCookie() {
        assertThat(send("POST /sign-out", "", cookie()).header("Set-Cookie"))
                .startsWith("jobsift-" + server.port() + "=;");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sec-Fetch-Site: cross-site",
                "Sec-Fetch-Site: same-site",
                "Origin: http://other.example",
                "Origin: null"
            })
    void refusesWhatAPageOfAnotherSiteSends(String from) {
        assertThat(get("/api/v1/jobs", cookie(), from).status()).isEqualTo(403);
        assertThat(send("POST /sign-out", "", cookie(), from, "Sec-Fetch-Dest: document")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aLinkOnAnotherSiteOpensAPageButAFrameDoesNot() {
        assertThat(get("/fleet", cookie(), "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document")
                        .status())
                .isEqualTo(ADMITTED);
        assertThat(get("/fleet", cookie(), "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: iframe")
                        .status())
                .isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource({
        "rebound.example, 421",
        "127.0.0.1.rebound.example, 421",
        "localhost:80, 401",
        "[::1]:80, 401",
        "JobSift.example, 401"
    })
    void answersBrowsersOnlyUnderItsOwnNames(String host, int status) {
        assertThat(get("/", "Host: " + host).status()).isEqualTo(status);
        assertThat(get("/", "Host: " + host, bearer()).status()).isEqualTo(ADMITTED);
    }

    @Test
    void trustsTheUserHeaderOnlyFromTheNamedProxy() {
        assertThat(get("/", "X-Remote-User: olga").status()).isEqualTo(401);

        behindProxyAt("192.0.2.1");
        assertThat(get("/", "X-Remote-User: olga", "X-Forwarded-For: 192.0.2.1").status())
                .isEqualTo(401);

        behindProxyAt(LOOPBACK);
        assertThat(get("/", "X-Remote-User: olga").text()).contains("olga <span class=\"faint\">sees all jobs");
        assertThat(get("/", "X-Remote-User: bo").text()).contains("bo <span class=\"faint\">sees own jobs");
        assertThat(get("/", "X-Remote-User: olga", "X-Remote-User: bo").status())
                .isEqualTo(401);
        assertThat(get("/", "X-Remote-User: olga", "Host: rebound.example").status())
                .isEqualTo(421);
        assertThat(send("POST /api/v1/jobs/1/overrule", "{}", "X-Remote-User: olga", "Sec-Fetch-Site: cross-site")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aProxyIsNamedByItsAddress() {
        assertThatThrownBy(() -> new ProxySettings(List.of("proxy.example"), "X-Remote-User"))
                .hasMessageContaining("\"proxy.example\" is not an IP address");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/api/v1/jobs", "/assets/main.js", "/nothing"})
    void everyAnswerForbidsInlineScriptsAndFraming(String path) {
        Answer answer = get(path, bearer());

        assertThat(answer.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/assets/base.css", "/assets/main.js", "/assets/uplot/uPlot.iife.min.js"})
    void servesItsOwnStylesAndScriptsToAnyone(String path) {
        assertThat(get(path).status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "/?verdict=fine, 'Choose from VALID, SUSPECT'",
        "/?since=yesterday, is not a time",
        "/search?until=soon, is not a time"
    })
    void saysWhatIsWrongWithAnAddress(String path, String words) {
        assertThat(get(path, bearer()).text()).contains(" 400 ", words);
    }

    @Test
    void aDamagedTokenFileAdmitsNobodyAndIsReported() throws IOException {
        Files.writeString(TokenStore.fileIn(home), "{");

        assertThat(get("/", bearer()).text()).contains("admits nobody").doesNotContain("sees own jobs");
        assertThat(server.trouble().orElseThrow()).contains("is not a token file");
    }

    @Test
    void saysThatItsPortIsTaken() {
        assertThatThrownBy(() -> serve(server.port(), null))
                .isInstanceOf(CannotListenException.class)
                .hasMessageContaining("Cannot listen on 127.0.0.1:" + server.port());
    }

    @Test
    void timesRequestsByRouteAndNotByPath() {
        get("/jobs/4711", bearer());

        Timer timer = await().atMost(Duration.ofMinutes(1))
                .until(() -> meters.find("jobsift.http.requests").timer(), Objects::nonNull);
        assertThat(timer.getId().getTag("route")).isEqualTo("/jobs/{job}");
    }

    private void behindProxyAt(String address) {
        server.close();
        server = serve(0, new ProxySettings(List.of(address), "X-Remote-User"));
    }

    private Server serve(int port, @Nullable ProxySettings proxy) {
        ServerSettings settings = new ServerSettings(
                LOOPBACK,
                port,
                TokenStore.fileIn(home),
                List.of("jobsift.example"),
                proxy,
                List.of("olga"),
                1 << 20,
                Redactor.BUILT_IN);
        return Server.start(settings, search, new FakePipeline(), meters);
    }

    private String bearer() {
        return "Authorization: Bearer " + token;
    }

    private String writeKey() {
        return get("/?token=" + token, "Accept: text/html").header("Location").replace("/#write-key=", "");
    }

    private String cookie() {
        return "Cookie: " + get("/?token=" + token).header("Set-Cookie").split(";")[0];
    }

    private Answer get(String path, String... headers) {
        return send("GET " + path, "", headers);
    }

    /** Over a plain socket, since the JDK's client will not send a Host of our choosing. */
    private Answer send(String request, String body, String... headers) {
        List<String> lines = new ArrayList<>(
                List.of(request + " HTTP/1.1", "Connection: close", "Content-Length: " + body.length()));
        lines.addAll(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
            lines.add("Host: " + LOOPBACK + ":" + server.port());
        }
        try (Socket socket = new Socket(LOOPBACK, server.port())) {
            socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n" + body).getBytes(UTF_8));
            return new Answer(new String(socket.getInputStream().readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Answer(String text) {
        int status() {
            return Integer.parseInt(text.split(" ", 3)[1]);
        }

        String header(String name) {
            return text.lines()
                    .filter(line -> line.startsWith(name + ": "))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No " + name + " in " + text))
                    .substring(name.length() + 2);
        }
    }
}
