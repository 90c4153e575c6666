package io.jobsift.cli.common;

import io.jobsift.config.settings.ServerChoice;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** For a command that writes either straight to Kafka or through a server. */
public final class DestinationOption {
    @Option(
            names = "--server",
            paramLabel = "URL",
            description =
                    "Go through this server, with JOBSIFT_TOKEN or the login's token. Default, if no Kafka is known: JOBSIFT_SERVER, else the login's.")
    private @Nullable String server;

    @Mixin
    private KafkaOption kafka = new KafkaOption();

    public KafkaOption kafka() {
        return kafka;
    }

    public ServerChoice servers() {
        return new ServerChoice(kafka.home(), server, null, System.getenv());
    }

    /** Empty if the command is to write to Kafka. */
    public Optional<String> serverUrl() {
        return servers().insteadOfKafka(kafka.configuration());
    }
}
