package io.jobsift.search.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.jobsift.search.client.FakeOpenSearch;
import io.jobsift.search.client.FakeOpenSearch.Answer;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.Viewer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hc.core5.ssl.SSLContexts;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionTest {
    private static final char[] PASSWORD = "changeit".toCharArray();
    private static final String LOGIN = "Basic " + Base64.getEncoder().encodeToString("jobsift:sécret".getBytes(UTF_8));

    private static FakeOpenSearch secured;
    private static Path ca;

    private static Answer nothingFound(boolean timedOut, int successfulShards) {
        return new Answer(200, """
                {"took":1,"timed_out":%b,"_shards":{"total":2,"successful":%d,"failed":0},
                 "hits":{"total":{"value":0,"relation":"eq"},"hits":[]}}""".formatted(timedOut, successfulShards));
    }

    @BeforeAll
    static void startANodeThatDemandsTlsAndALogin(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("node.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-alias",
                        "node",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=node",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        store.toString(),
                        "-storepass",
                        new String(PASSWORD))
                .start();
        assertThat(keytool.waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD);
        ca = Files.writeString(
                folder.resolve("ca.pem"),
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(keys.getCertificate("node").getEncoded())
                        + "\n-----END CERTIFICATE-----\n");
        HttpsServer server = HttpsServer.create(FakeOpenSearch.FREE_PORT, 0);
        server.setHttpsConfigurator(new HttpsConfigurator(
                SSLContexts.custom().loadKeyMaterial(keys, PASSWORD).build()));
        secured = new FakeOpenSearch(
                server,
                request -> LOGIN.equals(request.authorization())
                        ? nothingFound(false, 2)
                        : new Answer(401, "Unauthorized"));
    }

    @AfterAll
    static void stopIt() {
        secured.close();
    }

    private static Optional<String> trouble(String host, String password, Path trusted) {
        return trouble(
                new SearchAccess(List.of("https://" + host + ":" + secured.port()), "jobsift", password, trusted));
    }

    private static Optional<String> trouble(SearchAccess access) {
        try (Search search = Search.open(access)) {
            return search.trouble();
        }
    }

    @Test
    void logsInOverTls() {
        assertThat(trouble("127.0.0.1", "sécret", ca)).isEmpty();
    }

    @Test
    void namesARefusedUserButNotThePassword() {
        assertThat(trouble("127.0.0.1", "guess", ca).orElseThrow())
                .contains("does not admit the user jobsift")
                .doesNotContain("guess");
    }

    @Test
    void sendsNoPasswordToANodeWithAnUntrustedCertificateOrAnotherName() {
        int before = secured.requests().size();

        assertThat(trouble("127.0.0.1", "sécret", null).orElseThrow()).contains("No TLS connection");
        assertThat(trouble("localhost", "sécret", ca).orElseThrow()).contains("No TLS connection");
        assertThat(secured.requests()).hasSize(before);
    }

    @Test
    void namesANodeThatIsDown() throws IOException {
        FakeOpenSearch node = new FakeOpenSearch(_request -> nothingFound(false, 2));
        node.close();

        assertThat(trouble(node.access()).orElseThrow())
                .contains("Cannot reach OpenSearch at " + node.access(), "connection refused");
    }

    @Test
    void waitsForShardsRatherThanAnswerFromSome() throws IOException {
        List<Answer> answers = List.of(
                FakeOpenSearch.error(503, "search_phase_execution_exception"),
                nothingFound(false, 1),
                nothingFound(false, 2));
        AtomicInteger asked = new AtomicInteger();
        try (FakeOpenSearch node = new FakeOpenSearch(_request -> answers.get(asked.getAndIncrement()));
                Search search = Search.open(node.access())) {
            assertThat(search.jobs()
                            .list(Viewer.OPERATOR, JobFilter.ALL, Paging.first(1))
                            .items())
                    .isEmpty();
            assertThat(asked).hasValue(3);
        }
    }

    @Test
    void aSearchThatRanOutOfTimeIsNoAnswer() throws IOException {
        try (FakeOpenSearch node = new FakeOpenSearch(_request -> nothingFound(true, 2));
                Search search = Search.open(node.access())) {
            assertThatThrownBy(() -> search.jobs().find(Viewer.OPERATOR, "7"))
                    .isInstanceOf(QueryException.class)
                    .hasMessageContaining("10 seconds");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"os1:9200", "ftp://os1", "http://os1/path", "http://ana:secret@os1"})
    void refusesAUrlThatItCannotUse(String url) {
        assertThatThrownBy(() -> Search.open(SearchAccess.plain(url)))
                .hasMessageContaining("not the URL of an OpenSearch node")
                .hasMessageNotContaining("secret");
    }

    @Test
    @Timeout(40)
    void aNodeThatHangsFailsLongBeforeAWriteWould() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(trouble(SearchAccess.plain("http://127.0.0.1:" + silent.getLocalPort()))
                            .orElseThrow())
                    .contains("did not answer in time");
        }
    }
}
