package io.jobsift.cli.silence;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.cli.common.DestinationOption;
import io.jobsift.cli.common.Terminal;
import io.jobsift.cli.query.ApiClient;
import io.jobsift.schemas.Json;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the subcommands share: the way to the silences, and how one is printed. */
final class SilenceOptions {
    @Mixin
    private DestinationOption destination = new DestinationOption();

    @Option(names = "--json", description = "Print one JSON object per silence.")
    private boolean json;

    SilenceStore store() {
        return destination
                .serverUrl()
                .<SilenceStore>map(url ->
                        new ServerSilences(new ApiClient(destination.servers().access(url))))
                .orElseGet(() -> new KafkaSilences(destination.kafka().access()));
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
}
