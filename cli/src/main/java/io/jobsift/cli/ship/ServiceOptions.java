package io.jobsift.cli.ship;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the shippers that run until they are stopped share. */
final class ServiceOptions {
    @Option(
            names = "--metrics-file",
            paramLabel = "FILE",
            description = "While following, keep Prometheus gauges of the spool in this file.")
    private @Nullable Path metricsFile;

    Optional<Path> metricsFile() {
        return Optional.ofNullable(metricsFile);
    }
}
