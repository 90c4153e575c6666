package io.jobsift.ingest.spool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.Receipt;
import io.jobsift.protocol.http.RecordBatch;
import io.jobsift.protocol.http.ServerClient;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.ServerAccess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ServerOutletTest {
    private final List<String> stored = new CopyOnWriteArrayList<>();
    private final List<Integer> requests = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @CsvSource({"16777216, 2", "1048576, 7"})
    void sendsASegmentAsOneBatchUnlessAProxyHasRefusedOneSoLarge(int proxysLimit, int expectedRequests)
            throws IOException, InterruptedException {
        try (Site site = new Site(proxysLimit)) {
            site.outlet.send(segment(0));
            site.outlet.send(segment(8));
        }

        assertThat(stored)
                .isEqualTo(IntStream.range(0, 16).mapToObj(String::valueOf).toList());
        assertThat(requests).hasSize(expectedRequests);
    }

    @Test
    void keepsItsBatchesLargeWhenSmallOnesFailToo() throws IOException, InterruptedException {
        try (Site site = new Site(0)) {
            assertThatIOException().isThrownBy(() -> site.outlet.send(segment(0)));
            site.limit = Integer.MAX_VALUE;
            requests.clear();
            site.outlet.send(segment(0));
        }

        assertThat(stored).hasSize(8);
        assertThat(requests).hasSize(1);
    }

    /** A server that refuses bodies above a limit, and an outlet to it. */
    private final class Site implements AutoCloseable {
        final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        final Outlet outlet;
        volatile int limit;

        Site(int firstLimit) throws IOException {
            limit = firstLimit;
            server.createContext(
                    ServerClient.CALLER_PATH,
                    exchange -> answer(exchange, 200, new Identity("ana", TokenRole.USER, null)));
            server.createContext(ServerClient.SHIPMENTS_PATH, exchange -> take(exchange, limit));
            server.start();
            ServerAccess access =
                    new ServerAccess("http://127.0.0.1:" + server.getAddress().getPort(), "secret");
            outlet = new ServerOutlet(() -> access, _identity -> Optional.empty(), stored::add);
        }

        @Override
        public void close() {
            server.stop(0);
        }
    }

    private static List<SpoolRecord> segment(int first) {
        return IntStream.range(first, first + 8)
                .mapToObj(key -> new SpoolRecord("chunks", String.valueOf(key), new byte[256 * 1024]))
                .toList();
    }

    private void take(HttpExchange exchange, int limit) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        requests.add(body.length);
        if (body.length > limit) {
            answer(exchange, 413, "Too large");
            return;
        }
        List<SpoolRecord> records = RecordBatch.decode(body);
        records.forEach(record -> stored.add(record.key()));
        answer(exchange, 200, new Receipt(records.size(), List.of()));
    }

    private static void answer(HttpExchange exchange, int status, Object value) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(Json.bytes(value));
        }
    }
}
