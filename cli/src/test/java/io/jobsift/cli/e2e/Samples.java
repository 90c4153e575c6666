package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The demo's logs, which are small and fail in the classic ways. */
final class Samples {
    private static final Path COPIES = Scratch.folder("samples");

    private Samples() {}

    static Path log(String name) {
        return Jobsift.ROOT.resolve("cli/src/main/resources/io/jobsift/cli/demo/" + name + ".log");
    }

    /** The report that {@code check} gives, and that the pipeline must give too. */
    static Report checked(String name, int exitCode) {
        return Jobsift.alone()
                .run("check", log(name), "--exit-code", exitCode, "--json")
                .json(Report.class);
    }

    static void ship(Jobsift jobsift, String job, String name, int exitCode) {
        jobsift.run("ship", justWritten(job, name), "--once", "--job", job, "--exit-code", exitCode, "--timeout", 180)
                .expect(0);
    }

    /** A copy, since the checkout's file may be so old that it alerts nobody. */
    private static Path justWritten(String job, String name) {
        Path copy = COPIES.resolve(job).resolve(name + ".log");
        try {
            Files.createDirectories(copy.getParent());
            return Files.exists(copy) ? copy : Files.copy(log(name), copy);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Report verdict(Jobsift jobsift, String job) {
        Outcome outcome = jobsift.run("verdict", job, "--wait", 180, "--json");
        Report report = outcome.json(Report.class);
        outcome.expect(report.verdict().exitStatus());
        assertThat(report.isFinal()).as("whether %s is final", report).isTrue();
        return report;
    }

    /** How many lines of the job the hits of a search stand for. */
    static long linesFound(Jobsift jobsift, String job, String query) {
        return jobsift.run("search", query, "--json").expect(0).jsonLines(JsonNode.class).stream()
                .filter(hit -> hit.path("job").asText().equals(job))
                .mapToLong(hit -> hit.path("count").asLong())
                .sum();
    }

    static void assertSameAnswer(Report shipped, Report checked) {
        assertThat(shipped.verdict()).isEqualTo(checked.verdict());
        assertThat(shipped.lines()).isEqualTo(checked.lines());
        assertThat(shipped.missing()).isEqualTo(checked.missing());
        assertThat(shipped.findings())
                .usingRecursiveFieldByFieldElementComparatorOnFields(
                        "rule", "kind", "role", "line", "text", "count", "processes")
                .isEqualTo(checked.findings());
    }
}
