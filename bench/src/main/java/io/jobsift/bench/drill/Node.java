package io.jobsift.bench.drill;

import io.jobsift.schemas.ServerAccess;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A machine that runs jobs: a shipper follows its folder, and {@code ship --once} ends each job. */
final class Node {
    private final Launcher launcher;
    private final String name;
    private final Optional<ServerAccess> server;
    private final Path output;
    private final Part shipper;
    private volatile Map<String, String> clock = Map.of();

    /** With a server, both go through it and not straight to Kafka. */
    Node(Launcher launcher, String name, Optional<ServerAccess> server) throws IOException {
        this.server = server;
        this.launcher = launcher;
        this.name = name;
        output = Files.createDirectories(launcher.home(name + "-output"));
        shipper = launcher.part(name, ship(Stream.of(output)), () -> true);
    }

    Part shipper() {
        return shipper;
    }

    Path output() {
        return output;
    }

    void end(List<Path> files, int exitCode) throws IOException, InterruptedException {
        ProcessBuilder ship =
                ship(Stream.concat(Stream.of("--once", "--timeout=240", "--exit-code=" + exitCode), files.stream()));
        ship.environment().putAll(clock);
        tidyAfter(launcher.run(name + "-once", ship));
    }

    /** Restarts the shipper with its clock that far off. Files keep true times, as on a shared file system. */
    void setClock(int hours) throws IOException {
        shipper.kill();
        tidyAfter(shipper.pid());
        shipper.environment().keySet().removeAll(clock.keySet());
        clock = hours == 0
                ? Map.of()
                : Map.of(
                        "LD_PRELOAD", faketime().toString(),
                        "FAKETIME", "%+dh".formatted(hours),
                        "NO_FAKE_STAT", "1",
                        "FAKETIME_DONT_FAKE_MONOTONIC", "1",
                        // With this workaround for old versions of glibc, a JVM's timed waits spin.
                        "FAKETIME_FORCE_MONOTONIC_FIX", "0");
        shipper.environment().putAll(clock);
        shipper.start();
    }

    private ProcessBuilder ship(Stream<?> arguments) {
        Stream<String> command =
                Stream.concat(Stream.of("ship"), server.stream().map(access -> "--server=" + access.url()));
        ProcessBuilder ship =
                launcher.jobsift(name, Stream.concat(command, arguments).toArray());
        server.ifPresent(access -> ship.environment().put("JOBSIFT_TOKEN", access.token()));
        return ship;
    }

    /** libfaketime leaves these behind, and would trip over them in a later process with the same PID. */
    private static void tidyAfter(long pid) throws IOException {
        Files.deleteIfExists(Path.of("/dev/shm/faketime_shm_" + pid));
        Files.deleteIfExists(Path.of("/dev/shm/sem.faketime_sem_" + pid));
    }

    private static Path faketime() throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(Path.of("/usr/lib"))) {
            for (Path folder : folders) {
                Path library = folder.resolve("faketime/libfaketimeMT.so.1");
                if (Files.exists(library)) {
                    return library;
                }
            }
        }
        throw new IOException("Cannot set a shipper's clock without libfaketime. Install the package faketime.");
    }
}
