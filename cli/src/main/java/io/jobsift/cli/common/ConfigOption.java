package io.jobsift.cli.common;

import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Endpoints;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The home, and the configuration that goes with it. */
public final class ConfigOption {

    @Mixin
    private HomeOption home = new HomeOption();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description =
                    "The configuration. Default: JOBSIFT_CONFIG, else jobsift.yaml in the home, else in /etc/jobsift.")
    private @Nullable Path file;

    public Path home() {
        return home.path();
    }

    /** Someone whose own stack runs talks to that stack, whatever the site's file says. */
    public Configuration read() {
        boolean site = Files.exists(Configuration.SITE_FILE) && !Files.exists(Endpoints.file(home()));
        return Configuration.read(ownFile().orElse(site ? Configuration.SITE_FILE : null), System.getenv());
    }

    /** Never the site's file, so that a personal stack cannot join the site's processors by accident. */
    public Configuration readOwn() {
        return Configuration.read(ownFile().orElse(null), System.getenv());
    }

    private Optional<Path> ownFile() {
        return Optional.ofNullable(file)
                .or(() -> Optional.ofNullable(System.getenv("JOBSIFT_CONFIG"))
                        .filter(name -> !name.isEmpty())
                        .map(Path::of))
                .or(() -> Optional.of(home().resolve("jobsift.yaml")).filter(Files::exists));
    }
}
