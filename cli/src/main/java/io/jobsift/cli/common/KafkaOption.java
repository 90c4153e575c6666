package io.jobsift.cli.common;

import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.KafkaSettings;
import io.jobsift.config.settings.Keys;
import io.jobsift.schemas.KafkaAccess;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --kafka}, {@code --config} and {@code --home}: which Kafka to talk to, and with what TLS and login. */
public final class KafkaOption {
    @Mixin
    private ConfigOption config = new ConfigOption();

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description = "Kafka's address. Default: the configuration's, else that of the stack in the home.")
    private @Nullable String bootstrap;

    public Path home() {
        return config.home();
    }

    public Configuration configuration() {
        return config.read().with(Keys.KAFKA_BOOTSTRAP, "--kafka", bootstrap);
    }

    /** Empty if none is named and no stack runs in the home. It looks afresh each time, and connects to nothing. */
    public Optional<KafkaAccess> find() {
        return KafkaSettings.find(configuration(), home());
    }

    public KafkaAccess access() {
        return KafkaSettings.require(configuration(), home());
    }
}
