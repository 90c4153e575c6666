package io.jobsift.ingest.spool;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ServerOutletTest {
    private final List<String> stored = new CopyOnWriteArrayList<>();
    private final List<Integer> requests = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @CsvSource({"16777216, 2", "1048576, 7"})
    void sendsASegmentAsOneBatchUnlessAProxyHasRefusedOneSoLarge(int proxysLimit, int expectedRequests)
            throws IOException, InterruptedException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
                ServerClient.CALLER_PATH, exchange -> answer(exchange, 200, new Identity("ana", TokenRole.USER, null)));
        server.createContext(ServerClient.SHIPMENTS_PATH, exchange -> take(exchange, proxysLimit));
        server.start();
        try {
            ServerAccess access =
                    new ServerAccess("http://127.0.0.1:" + server.getAddress().getPort(), "secret");
            Outlet outlet = new ServerOutlet(() -> access, _identity -> Optional.empty(), stored::add);
            outlet.send(segment(0));
            outlet.send(segment(8));
        } finally {
            server.stop(0);
        }

        assertThat(stored)
                .isEqualTo(IntStream.range(0, 16).mapToObj(String::valueOf).toList());
        assertThat(requests).hasSize(expectedRequests);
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
