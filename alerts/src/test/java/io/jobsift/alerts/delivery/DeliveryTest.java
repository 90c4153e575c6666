package io.jobsift.alerts.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.jobsift.alerts.Sample;
import io.jobsift.alerts.message.PageLinks;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.alerts.send.JsonPoster;
import io.jobsift.alerts.send.ReceiverClient;
import io.jobsift.alerts.send.ReceiverHealth;
import io.jobsift.alerts.send.SendResult;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A track, a sender and a courier against a real HTTP server. */
class DeliveryTest {
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final Sample sample = new Sample().updated(Instant.now());
    private final List<Long> revisions = new CopyOnWriteArrayList<>();
    private final List<String> logins = new CopyOnWriteArrayList<>();
    private volatile int status = 200;
    private HttpServer server;
    private ReceiverClient client;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/secret", exchange -> {
            revisions.add(Json.read(exchange.getRequestBody().readAllBytes(), Incident.class)
                    .revision());
            logins.add(exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.getResponseHeaders().add("Location", "/secret");
            exchange.getResponseHeaders().add("Retry-After", "200");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        server.createContext("/endless", exchange -> exchange.sendResponseHeaders(200, 0));
        server.createContext("/slack", exchange -> {
            byte[] body = exchange.getRequestURI().getQuery().getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        client = clientOf(new Receiver("hook", Receiver.Type.WEBHOOK, url("/secret"), null));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {307, 401, 404, 429, 500, 503})
    void aFailedMessageIsSentAgainBeforeTheNextAndItsOffsetWaits(int failure) throws InterruptedException {
        PartitionBacklog backlog = backlog(0, false, sample.firing(), sample.resolved());
        status = failure;
        drain(backlog);
        assertThat(backlog.offset()).hasValue(0);
        assertThat(client.health().rest()).isGreaterThan(Duration.ofSeconds(15));
        assertThat(client.health().trouble())
                .contains(
                        "Cannot deliver to the receiver hook: it answered with status " + failure + ". Trying again.");

        status = 204;
        drain(backlog);
        assertThat(revisions).containsExactly(1L, 1L, 2L);
        assertThat(backlog.offset()).hasValue(2);
        assertThat(client.health().trouble()).isEmpty();
        assertThat(logins).containsOnly("Basic YW5hOnB3");
    }

    @Test
    void aBodyThatTheReceiverRefusesIsCountedAndHoldsUpNothing() throws InterruptedException {
        PartitionBacklog backlog = backlog(0, false, sample.firing(), sample.resolved());
        status = 400;
        drain(backlog);

        assertThat(backlog.offset()).hasValue(2);
        assertThat(count("refused")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"403, action_prohibited", "404, no_service", "410, channel_is_archived"})
    void slacksPermanentRefusalIsNotRepeatedAndKeepsItsReason(int refusal, String code) throws InterruptedException {
        client = slackThatAnswers(refusal, code);
        PartitionBacklog backlog = backlog(0, false, sample.firing());
        drain(backlog);

        assertThat(backlog.offset()).hasValue(1);
        assertThat(client.health().trouble().orElseThrow()).contains("refused", code);
    }

    @Test
    void aProxysErrorPageBeforeSlackIsTriedAgainAndNotQuoted() throws InterruptedException {
        client = slackThatAnswers(403, "Denied:/slack");
        PartitionBacklog backlog = backlog(0, false, sample.firing());
        drain(backlog);

        assertThat(backlog.offset()).hasValue(0);
        assertThat(client.health().trouble().orElseThrow()).doesNotContain("Denied");
    }

    private ReceiverClient slackThatAnswers(int answer, String body) {
        status = answer;
        return clientOf(new Receiver("chat", Receiver.Type.SLACK, url("/slack?" + body), null));
    }

    @Test
    void resumesAfterWhatWasDelivered() throws InterruptedException {
        drain(backlog(2, false, sample.firing(), sample.firing(), sample.resolved()));

        assertThat(revisions).containsExactly(3L);
    }

    @Test
    void aNewReceiverHearsWhatStillFiresAndHasNoOffsetUntilThen() throws InterruptedException {
        PartitionBacklog backlog = backlog(3, true, sample.firing(), sample.resolved(), sample.firing());
        assertThat(backlog.offset()).isEmpty();
        drain(backlog);

        assertThat(revisions).containsExactly(3L);
        assertThat(backlog.offset()).hasValue(3);
    }

    @Test
    void repeatsNothingBeforeItHasReadWhatResolvedSince() {
        assertThat(backlog(2, false, sample.firing()).standing(Instant.now())).isEmpty();
    }

    @Test
    void givesUpOnWhatWasOverADayAgo() throws InterruptedException {
        sample.updated(Instant.now().minus(Duration.ofHours(25)));
        drain(backlog(0, false, sample.firing(), sample.resolved()));

        assertThat(revisions).isEmpty();
        assertThat(count("expired")).isEqualTo(1);
    }

    @Test
    void skipsUnreadableAndNullRecords() throws InterruptedException {
        PartitionBacklog backlog = backlog(0, false);
        backlog.read(
                List.of(record(0, "{".getBytes(UTF_8)), record(1, null), record(2, Json.bytes(sample.firing()))), 3);
        drain(backlog);

        assertThat(revisions).containsExactly(1L);
    }

    @Test
    void anAnswerThatNeverEndsIsAFailure() throws InterruptedException {
        JsonPoster poster = new JsonPoster(url("/endless"), Map.of(), false, Duration.ofMillis(200));

        assertThat(poster.post(new byte[0]))
                .isEqualTo(new SendResult.Failed("it did not answer in time", Duration.ZERO));
    }

    private ReceiverClient clientOf(Receiver receiver) {
        return new ReceiverClient(receiver, new PageLinks(""), new ReceiverHealth(receiver, meters));
    }

    private void drain(PartitionBacklog backlog) throws InterruptedException {
        boolean more = true;
        while (more) {
            more = backlog.step(client);
        }
    }

    private double count(String outcome) {
        return meters.get("jobsift.notify.messages")
                .tag("outcome", outcome)
                .counter()
                .count();
    }

    private URI url(String path) {
        return URI.create("http://ana:pw@127.0.0.1:" + server.getAddress().getPort() + path);
    }

    private static PartitionBacklog backlog(long resumeAt, boolean newcomer, Incident... incidents) {
        PartitionBacklog backlog =
                new PartitionBacklog(new FiringIncidents(_incident -> true, new Silences()), resumeAt, newcomer);
        backlog.read(
                IntStream.range(0, incidents.length)
                        .mapToObj(i -> record(i, Json.bytes(incidents[i])))
                        .toList(),
                incidents.length);
        return backlog;
    }

    private static ConsumerRecord<String, byte[]> record(long offset, byte[] value) {
        return new ConsumerRecord<>("incidents", 0, offset, "i1", value);
    }
}
