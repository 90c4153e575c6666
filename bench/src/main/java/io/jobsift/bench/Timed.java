package io.jobsift.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One whole run of a program and its children, as GNU time saw it.
 *
 * @param wall seconds
 * @param cpu seconds, user and system
 * @param megabytes the peak resident memory of the largest process
 * @param output its stdout, until the next program is timed
 */
record Timed(double wall, double cpu, double megabytes, int status, Path output, String errors) {
    static Timed run(ProcessBuilder command, Path scratch) throws IOException, InterruptedException {
        Path usage = scratch.resolve("usage");
        Path output = scratch.resolve("stdout");
        Path errors = scratch.resolve("stderr");
        Files.deleteIfExists(output);
        command.command().addAll(0, List.of("/usr/bin/time", "--quiet", "--format=%U %S %M", "--output=" + usage));
        command.redirectOutput(output.toFile()).redirectError(errors.toFile());
        long start = System.nanoTime();
        int status = command.start().waitFor();
        double wall = Lab.secondsSince(start);
        double[] used = Stream.of(Files.readString(usage).strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Timed(wall, used[0] + used[1], used[2] / 1024, status, output, Files.readString(errors));
    }

    Timed endedWith(int expected) {
        Lab.expect("the exit status (" + errors.strip() + ")", status, expected);
        return this;
    }

    String text() throws IOException {
        return Files.readString(output).strip();
    }

    long lines() throws IOException {
        try (Stream<String> lines = Files.lines(output)) {
            return lines.count();
        }
    }

    List<Report> reports() throws IOException {
        return text().lines()
                .map(line -> Json.read(line.getBytes(UTF_8), Report.class))
                .toList();
    }
}
