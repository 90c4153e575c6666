package io.jobsift.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipmentValidator;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.protocol.http.Receipt;
import io.jobsift.protocol.http.RecordBatch;
import io.jobsift.protocol.http.ServerClient;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.ServerAccess;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.read.Search;
import io.jobsift.server.access.TokenStore;
import io.jobsift.server.intake.Intake;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the server stores of what is shipped to it, over real HTTP. */
final class IntakeTest {
    private static final JobId BOS = new JobId("lab", "7", 0, 0, "bo");
    private static final Source LOG = new Source("s", "job.log", 0, null);
    private static final String JSON = "application/json";
    private static final String PROTOBUF = "application/x-protobuf";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final FakePipeline pipeline = new FakePipeline();
    private final Search search = Search.open(SearchAccess.plain("http://opensearch.invalid"));
    private Server server;
    private ServerAccess ana;
    private ServerAccess cy;
    private ServerAccess nodes;

    @BeforeEach
    void start(@TempDir Path home) {
        Path file = TokenStore.fileIn(home);
        server = Server.start(
                new ServerSettings(
                        ServerSettings.LOOPBACK,
                        0,
                        file,
                        List.of(),
                        null,
                        List.of("nodes"),
                        1024,
                        Redactor.withPatterns(List.of("PROJ-\\d+"))),
                search,
                pipeline,
                new SimpleMeterRegistry());
        String url = "http://127.0.0.1:" + server.port();
        TokenStore tokens = new TokenStore(file);
        ana = new ServerAccess(url, tokens.issue("ana", TokenRole.USER, null).secret());
        cy = new ServerAccess(url, tokens.issue("cy", TokenRole.USER, null).secret());
        nodes = new ServerAccess(
                url, tokens.issue("nodes", TokenRole.SHIPPER, null).secret());
    }

    @AfterEach
    void stop() {
        server.close();
        search.close();
    }

    @Test
    void aUserShipsAsThemselvesWhateverTheRecordsSayAndAShipperNamesOwners() throws IOException {
        SpoolRecord heartbeat = new SpoolRecord(
                Topic.CHUNKS.topicName(),
                ShipperHeartbeat.KEY,
                Frames.encode(new ShipperHeartbeat(List.of(BOS), "lab")));

        ship(ana, chunk("a\n"), heartbeat);
        ship(nodes, chunk("a\n"), heartbeat);

        assertThat(Frames.shipment(pipeline.stored.get(0).value()).job().owner())
                .isEqualTo("ana");
        ShipperHeartbeat anas = Frames.heartbeat(pipeline.stored.get(1).value());
        assertThat(anas.jobs()).extracting(JobId::owner).containsExactly("ana");
        assertThat(anas.followedCluster()).isNull();
        assertThat(Frames.shipment(pipeline.stored.get(2).value()).job()).isEqualTo(BOS);
        assertThat(pipeline.stored.get(3).value()).isEqualTo(heartbeat.value());
        assertThat(new ServerClient(nodes).identity().role()).isEqualTo(TokenRole.SHIPPER);
    }

    @Test
    void whatCanNeverBeStoredIsNamedAndHoldsUpNothing() throws IOException {
        HostMessage message = new HostMessage(1, "lab", "n1", Instant.EPOCH, "Out of memory");
        SpoolRecord kernel = new SpoolRecord(Topic.HOST_MESSAGES.topicName(), message.key(), Json.bytes(message));

        Receipt receipt = ship(
                ana,
                kernel,
                new SpoolRecord(Topic.SILENCES.topicName(), "all", new byte[0]),
                new SpoolRecord(
                        Topic.CHUNKS.topicName(), "another key", chunk("a").value()),
                chunk("of PROJ-12\n"));

        assertThat(receipt.refused()).hasSize(3).anyMatch(reason -> reason.contains("shipper's token"));
        assertThat(pipeline.stored)
                .singleElement()
                .satisfies(
                        record -> assertThat(new String(record.value(), UTF_8)).endsWith("of *******\n"));
        assertThat(ship(nodes, kernel)).isEqualTo(new Receipt(1, List.of()));
    }

    @Test
    void aUserWhoFloodsIsToldToWaitAndNobodyElseIs() throws IOException {
        SpoolRecord large = chunk("x".repeat(Shipment.Chunk.LARGEST));
        ship(ana, large, large, large);

        assertThatThrownBy(() -> ship(ana, large, large, large))
                .hasMessageContaining("429: A user may ship 1 KiB a second");
        assertThat(ship(cy, large).stored()).isEqualTo(1);
        assertThat(ship(nodes, large).stored()).isEqualTo(1);
        assertThat(ship(nodes, large).stored()).isEqualTo(1);
    }

    @Test
    void anOutageOfKafkaIsAStatusThatClientsRetry() throws Exception {
        pipeline.away = true;

        HttpResponse<String> answer = otlp(ana, JSON, "identity", records("{'body': {'stringValue': 'a'}}"));

        assertThat(answer.statusCode()).isEqualTo(503);
        assertThat(answer.headers().firstValue("Retry-After")).isPresent();
        assertThatThrownBy(() -> ship(cy, chunk("a"))).hasMessageContaining("503");
    }

    @Test
    void theLinesOfABatchTravelTogetherRedactedAndTheEndAfterThem() throws Exception {
        HttpResponse<String> answer = otlp(ana, JSON + "; charset=utf-8", "gzip", gzip(records("""
                {'body': {'stringValue': 'password=hunter2'}, 'traceId': '5b8efff798038103d269b633813fc60c'},
                {'attributes': [{'key': 'jobsift.exit_code', 'value': {'intValue': '134'}}]},
                {'body': {'kvlistValue': {'values': [{'key': 'log', 'value': {'stringValue': 'in a map'}}]}}},
                {'body': {'kvlistValue': {'values': [{'key': 'loss', 'value': {'doubleValue': 'NaN'}}]}}},
                {'body': {'bytesValue': 'Yf8K'}},
                {'body': {'stringValue': ''}}""")));

        assertThat(answer.body()).isEqualTo("{}");
        assertThat(lines())
                .extracting(JobLine::job, JobLine::owner, JobLine::host, JobLine::text, JobLine::end)
                .containsExactly(
                        tuple("7", "ana", "n1", "password=*******\nin a map\nloss=NaN\na\ufffd\n\n", null),
                        tuple("7", "ana", null, null, Ending.ofExitCode(134)));
    }

    @Test
    void invalidUtf8InProtobufCostsOneCharacter() throws Exception {
        byte[] job = field(1, field(1, field(1, "jobsift.job".getBytes(UTF_8)), field(2, field(1, new byte[] {'7'}))));
        byte[] record = field(2, field(2, field(5, field(1, new byte[] {'a', (byte) 0xff, 'b'}))));

        assertThat(otlp(ana, PROTOBUF, "identity", field(1, record, job)).statusCode())
                .isEqualTo(200);

        assertThat(lines()).extracting(JobLine::text).containsExactly("a\ufffdb\n");
    }

    @Test
    void aRecordWithoutAJobIsAPartialSuccess() throws Exception {
        HttpResponse<String> answer = otlp(
                ana,
                JSON,
                "identity",
                "{\"resourceLogs\": [{\"scopeLogs\": [{\"logRecords\": [{}, {}]}]}]}".getBytes(UTF_8));

        assertThat(answer.statusCode()).isEqualTo(200);
        assertThat(answer.body()).contains("\"rejectedLogRecords\":\"2\"", "slurm.job.id");
    }

    @Test
    void aHugeLineLosesNothingAndEveryRecordFitsKafka() throws Exception {
        otlp(nodes, JSON, "identity", records("{'body': {'stringValue': '" + "\\u0001".repeat(500_000) + "'}}"));

        assertThat(pipeline.stored).allMatch(record -> record.value().length < ShipmentValidator.LARGEST_FRAME);
        assertThat(lines().stream().mapToInt(line -> line.text().length()).sum())
                .isEqualTo(500_001);
    }

    @Test
    void badInputIsRefusedInItsOwnEncoding() throws Exception {
        assertThat(otlp(nodes, JSON, "gzip", gzip(new byte[Intake.LARGEST_BODY + 1]))
                        .statusCode())
                .isEqualTo(413);
        assertThat(otlp(nodes, JSON, "identity", records("{},".repeat(600_000) + "{}"))
                        .statusCode())
                .isEqualTo(413);
        assertThat(otlp(nodes, JSON, "gzip", new byte[] {1, 2, 3}).statusCode()).isEqualTo(400);
        assertThat(otlp(nodes, JSON, "identity", "[]".getBytes(UTF_8)).body())
                .startsWith("{\"message\":\"The body is not OTLP");
        assertThat(otlp(nodes, "text/plain", "identity", new byte[0]).statusCode())
                .isEqualTo(415);
        assertThat(otlp(nodes, PROTOBUF, "identity", new byte[] {10, 100, 1}).statusCode())
                .isEqualTo(400);
        HttpResponse<String> stranger = otlp(new ServerAccess(ana.url(), "made-up"), PROTOBUF, "identity", new byte[0]);
        assertThat(stranger.statusCode()).isEqualTo(401);
        assertThat(stranger.headers().firstValue("Content-Type")).contains(PROTOBUF);
        assertThatThrownBy(() -> new ServerClient(nodes).ship(new byte[] {1, 0, 0, 0, 9}))
                .hasMessageContaining("400: The batch ends");
        assertThat(pipeline.stored).isEmpty();
    }

    private List<JobLine> lines() {
        return pipeline.stored.stream()
                .map(record -> Json.read(record.value(), JobLine.class))
                .toList();
    }

    private static SpoolRecord chunk(String text) {
        Shipment chunk = new Shipment.Chunk(BOS, LOG, 0, Instant.EPOCH, Instant.EPOCH, text.getBytes(UTF_8));
        return new SpoolRecord(Topic.CHUNKS.topicName(), chunk.key(), Frames.encode(chunk));
    }

    private static Receipt ship(ServerAccess as, SpoolRecord... records) throws IOException {
        return new ServerClient(as)
                .ship(RecordBatch.encode(List.of(records), Intake.LARGEST_BODY).get(0));
    }

    private static byte[] records(String records) {
        return """
                {'resourceLogs': [{'scopeLogs': [{'logRecords': [%s]}], 'resource': {'attributes': [
                  {'key': 'slurm.job.id', 'value': {'intValue': 7}},
                  {'key': 'jobsift.owner', 'value': {'stringValue': 'bo'}},
                  {'key': 'host.name', 'value': {'stringValue': 'n1'}}]}}]}
                """.formatted(records).replace('\'', '"').getBytes(UTF_8);
    }

    /** A short protobuf field that holds these parts. */
    private static byte[] field(int number, byte[]... parts) {
        ByteArrayOutputStream field = new ByteArrayOutputStream();
        field.write(number << 3 | 2);
        field.write(Stream.of(parts).mapToInt(part -> part.length).sum());
        Stream.of(parts).forEach(field::writeBytes);
        return field.toByteArray();
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static HttpResponse<String> otlp(ServerAccess as, String type, String encoding, byte[] body)
            throws Exception {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(as.url() + "/v1/logs"))
                        .header("Authorization", "Bearer " + as.token())
                        .header("Content-Type", type)
                        .header("Content-Encoding", encoding)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
