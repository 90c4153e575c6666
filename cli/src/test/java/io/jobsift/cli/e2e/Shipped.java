package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/** Asks a stack what became of a job. */
final class Shipped {
    private Shipped() {}

    static String newId(String name) {
        return name + "-" + UUID.randomUUID().toString().substring(0, 8);
    }

    static Report finalReport(Stack stack, String job) {
        return report(stack, job, Report::isFinal);
    }

    /** Waits until the latest attempt's report meets the condition. */
    static Report report(Stack stack, String job, Predicate<Report> condition) {
        return await().atMost(Running.PATIENCE)
                .pollInterval(Duration.ofMillis(200))
                .until(
                        () -> find(stack, job),
                        report -> report.filter(condition).isPresent())
                .orElseThrow();
    }

    private static Optional<Report> find(Stack stack, String job) {
        HttpResponse<String> answer = stack.get("/api/v1/jobs/" + job);
        return answer.statusCode() == 200
                ? Optional.of(Json.read(answer.body().getBytes(UTF_8), Report.class))
                : Optional.empty();
    }

    static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Copies one of the tests' resources into a folder. */
    static Path resource(String name, Path folder) throws IOException {
        try (InputStream in = requireNonNull(Shipped.class.getResourceAsStream(name))) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name);
    }

    /** Compiles an MPI program in which one rank corrupts its heap. */
    static Path crashProgram(Path folder) throws IOException {
        Path program = folder.resolve("crash");
        Running.program(
                        "mpicc",
                        "-O0",
                        "-o",
                        program.toString(),
                        resource("crash.c", folder).toString())
                .expect(0);
        return program;
    }
}
