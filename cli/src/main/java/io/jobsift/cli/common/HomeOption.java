package io.jobsift.cli.common;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The folder that holds jobsift's state. */
public final class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "Where state lives. Default: JOBSIFT_HOME, else the XDG state folder.")
    private @Nullable Path home;

    public Path path() {
        if (home != null) {
            return home.toAbsolutePath();
        }
        return variable("JOBSIFT_HOME")
                .or(() -> variable("XDG_STATE_HOME").map(state -> state.resolve("jobsift")))
                .orElseGet(() -> variable("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(".local/state/jobsift"))
                .toAbsolutePath();
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
