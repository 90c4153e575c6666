package io.jobsift.cli.silence;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceTopic;
import io.jobsift.cli.common.KafkaOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the subcommands share: the way to the silences, and how one is printed. */
final class SilenceOptions {
    @Mixin
    private KafkaOption kafka = new KafkaOption();

    @Option(names = "--json", description = "Print one JSON object per silence.")
    private boolean json;

    List<Silence> read() {
        KafkaAccess access = kafka.access();
        try {
            return new SilenceTopic(access).read();
        } catch (KafkaException e) {
            throw cannot("read silences from", access, e);
        }
    }

    void write(Silence silence) throws InterruptedException {
        KafkaAccess access = kafka.access();
        try {
            new SilenceTopic(access).write(silence);
        } catch (KafkaException e) {
            throw cannot("store the silence in", access, e);
        }
    }

    void print(Silence silence) {
        if (json) {
            Terminal.printJson(silence);
            return;
        }
        String conditions = Json.mapper()
                .valueToTree(silence.conditions())
                .propertyStream()
                .filter(condition -> !condition.getValue().isNull())
                .map(condition ->
                        condition.getKey() + "=" + condition.getValue().asText())
                .collect(Collectors.joining(" "));
        Terminal.out()
                .println(Terminal.safe(String.join(
                        "  ",
                        silence.id(),
                        (silence.expiredAt(Instant.now()) ? "ended " : "until ")
                                + silence.until().truncatedTo(ChronoUnit.SECONDS),
                        conditions.isEmpty() ? "everything" : conditions,
                        "by " + silence.by() + (silence.reason().isEmpty() ? "" : ": " + silence.reason()))));
    }

    private static UserError cannot(String what, KafkaAccess access, KafkaException failure) {
        String reason = requireNonNullElse(failure.getCause(), failure).getMessage();
        return new UserError(
                "Cannot " + what + " Kafka at " + access + " (" + reason
                        + "). Start a stack with \"jobsift up\" or pass --kafka.",
                failure);
    }
}
