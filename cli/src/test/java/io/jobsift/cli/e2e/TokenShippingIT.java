package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.logs.Logger;
import io.opentelemetry.exporter.otlp.http.logs.OtlpHttpLogRecordExporter;
import io.opentelemetry.sdk.logs.SdkLoggerProvider;
import io.opentelemetry.sdk.logs.export.BatchLogRecordProcessor;
import io.opentelemetry.sdk.resources.Resource;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** People and other shippers who have a token, and nothing of Kafka. */
final class TokenShippingIT {
    private static final Stack STACK = Stack.shared();
    private static final Visitor ANA = Visitor.of(STACK, Shipped.newId("ana"));
    private static final Visitor BO = Visitor.of(STACK, Shipped.newId("bo"));
    private static final String CRASH = "working\ndouble free or corruption (out)\n";

    private final Path folder = Scratch.folder("token");

    @Test
    void aUserCannotTouchAnothersJobOfTheSameName() throws IOException {
        String job = Shipped.newId("same");
        Path crash = Files.writeString(folder.resolve("crash.log"), CRASH);
        Path sound = Files.writeString(folder.resolve("sound.log"), "all is well\n");
        ANA.jobsift()
                .run("ship", "--once", "--job", job, "--exit-code", 134, crash)
                .expect(0);

        assertThat(BO.jobsift()
                        .run("ship", "--once", "--job", job, "--owner", ANA.name(), sound)
                        .expect(2)
                        .stderr())
                .contains("ships only as " + BO.name());
        BO.jobsift()
                .run("ship", "--once", "--job", job, "--exit-code", 0, sound)
                .expect(0);

        assertThat(finalReport(ANA, job))
                .extracting(Report::owner, Report::verdict, Report::lines)
                .containsExactly(ANA.name(), Verdict.INVALID, 2L);
        assertThat(finalReport(BO, job))
                .extracting(Report::owner, Report::verdict, Report::lines)
                .containsExactly(BO.name(), Verdict.VALID, 1L);
    }

    @Test
    void aShippersTokenNamesOwnersAndSendsKernelMessages() throws IOException {
        String job = Shipped.newId("named");
        Jobsift node = ANA.jobsift()
                .with(
                        "JOBSIFT_TOKEN",
                        STACK.run("token", "issue", "nodes", "--shipper", "--expires", "4w")
                                .expect(0)
                                .stdout()
                                .strip());
        Path kernel = Files.writeString(
                folder.resolve("kern.log"), Instant.now() + " " + job + " kernel: usb 1-1: new device\n");

        node.run(
                        "ship",
                        "--once",
                        "--job",
                        job,
                        "--owner",
                        BO.name(),
                        "--exit-code",
                        0,
                        Files.writeString(folder.resolve("a.log"), "fine\n"))
                .expect(0);

        assertThat(finalReport(BO, job).lines()).isEqualTo(1);
        assertThat(node.run("kernel", "--once", kernel).expect(0).stderr()).isEqualTo("Shipped 1 kernel messages.\n");
        assertThat(ANA.jobsift().run("kernel", "--once", kernel).expect(2).stderr())
                .contains("--shipper");
    }

    @Test
    void outputWaitsInTheSpoolUntilTheTokenIsGood() {
        String job = Shipped.newId("spooled");
        Jobsift ana = ANA.jobsift();
        Jobsift mistyped = ana.with("JOBSIFT_TOKEN", "jst_mistyped");

        assertThat(mistyped.run("run", "--job", job, "--", "sh", "-c", "seq 5; exit 3")
                        .expect(3)
                        .stdout())
                .hasLineCount(5);
        assertThat(mistyped.run("ship", "--pending").expect(2).stderr()).contains("401");
        ana.run("ship", "--pending").expect(0);

        assertThat(finalReport(ANA, job))
                .extracting(Report::lines, Report::exitCode)
                .containsExactly(5L, 3);
    }

    @Test
    void anOwnerSilencesTheirOwnJobsAndNothingElse() throws IOException {
        String job = Shipped.newId("loud");
        String own = ANA.awaitIncidents(ANA.ship(job, "a.log", "ValueError: " + job + "\n"))
                .get(0);
        String silences = "/api/v1/silences";

        assertThat(BO.send("POST", silences, "{\"conditions\": {\"incident\": \"" + own + "\"}}")
                        .statusCode())
                .isEqualTo(404);
        assertThat(BO.send("POST", silences, "{\"conditions\": {\"owner\": \"" + ANA.name() + "\"}}")
                        .statusCode())
                .isEqualTo(403);
        assertThat(BO.send("POST", silences, "{\"conditions\": {\"scope\": \"fleet\"}}")
                        .statusCode())
                .isEqualTo(403);
        assertThat(BO.send("POST", silences, "{\"conditions\": {\"job\": \"7\", \"hots\": \"n1\"}}")
                        .statusCode())
                .isEqualTo(400);
        assertThat(BO.send("POST", silences, "{\"all\": true}").body()).contains("\"owner\":\"" + BO.name());
        assertThat(ANA.get("/api/v1/incidents/" + own).body()).contains("\"silenced\":null");

        Silence silence = ANA.jobsift()
                .run("silence", "add", "--job", job, "--for", "4w", "--json")
                .expect(0)
                .json(Silence.class);

        assertThat(ANA.jobsift().run("incidents").expect(0).stdout()).contains("Silenced by " + ANA.name() + " until ");
        assertThat(BO.get(silences).body()).doesNotContain(silence.id());
        assertThat(BO.send("DELETE", silences + "/" + silence.id(), "").statusCode())
                .isEqualTo(404);
        assertThat(ANA.send("DELETE", silences + "/" + silence.id(), "").statusCode())
                .isEqualTo(200);
        assertThat(ANA.get("/api/v1/incidents/" + own).body()).contains("\"silenced\":null");
    }

    @Test
    void openTelemetrysOwnExporterShipsAJobInManyBatches() {
        String job = Shipped.newId("otlp");
        OtlpHttpLogRecordExporter exporter = OtlpHttpLogRecordExporter.builder()
                .setEndpoint(STACK.endpoints().api() + "/v1/logs")
                .addHeader("Authorization", "Bearer " + ANA.token())
                .setCompression("gzip")
                .setTimeout(Running.PATIENCE)
                .build();

        try (SdkLoggerProvider sdk = SdkLoggerProvider.builder()
                .setResource(Resource.builder()
                        .put("k8s.job.name", job)
                        .put("host.name", "n012")
                        .build())
                .addLogRecordProcessor(BatchLogRecordProcessor.builder(exporter)
                        .setMaxExportBatchSize(100)
                        .build())
                .build()) {
            Logger logger = sdk.get("solver");
            IntStream.range(0, 250)
                    .forEach(step ->
                            logger.logRecordBuilder().setBody("step " + step).emit());
            logger.logRecordBuilder()
                    .setBody("connecting with password=hunter2")
                    .emit();
            logger.logRecordBuilder().setBody("double free or corruption (out)").emit();
            logger.logRecordBuilder()
                    .setAttribute(AttributeKey.longKey("jobsift.exit_code"), 134L)
                    .emit();
            assertThat(sdk.forceFlush()
                            .join(Running.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                            .isSuccess())
                    .isTrue();
        }

        Report report = finalReport(ANA, job);
        assertThat(report).extracting(Report::lines, Report::exitCode).containsExactly(252L, 134);
        assertThat(report.cause().line()).isEqualTo(252);
        assertThat(report.cause().hosts()).containsExactly("n012");
        assertThat(ANA.get("/api/v1/jobs/" + report.key() + "/log").body())
                .hasLineCount(252)
                .doesNotContain("hunter2");
    }

    private static Report finalReport(Visitor owner, String job) {
        HttpResponse<String> answer = owner.get("/api/v1/jobs/" + job + "?wait=200");
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        Report report = Json.read(answer.body().getBytes(UTF_8), Report.class);
        assertThat(report.isFinal()).isTrue();
        return report;
    }
}
