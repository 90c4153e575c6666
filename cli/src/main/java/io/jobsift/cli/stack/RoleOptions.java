package io.jobsift.cli.stack;

import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that stand in for settings, in groups for the commands that take them. */
final class RoleOptions {
    private RoleOptions() {}

    static final class Metrics {
        @Option(
                names = "--metrics-port",
                paramLabel = "N",
                description = "Serve /metrics, /healthz and /readyz on this port; 0 takes a free one.")
        private @Nullable String port;

        Configuration over(Configuration configuration) {
            return configuration.with(Keys.METRICS_PORT, "--metrics-port", port);
        }
    }

    static final class Port {
        @Option(
                names = "--port",
                paramLabel = "N",
                description = "The port of the pages and the API; 0 takes a free one. Default: 8470.")
        private @Nullable String port;

        Configuration over(Configuration configuration) {
            return configuration.with(Keys.SERVER_PORT, "--port", port);
        }
    }

    static final class OpenSearch {
        @Option(
                names = "--opensearch",
                paramLabel = "URL",
                description = "An OpenSearch node. May be repeated. Default: the configuration's.")
        private List<String> urls = new ArrayList<>();

        Configuration over(Configuration configuration) {
            return configuration.with(Keys.OPENSEARCH_URL, "--opensearch", urls);
        }
    }

    static final class Rules {
        @Option(
                names = "--rules",
                paramLabel = "DIR",
                description = "A folder of rule files that add, override or mute rules. May be repeated.")
        private List<Path> folders = new ArrayList<>();

        Configuration over(Configuration configuration) {
            return configuration.with(
                    Keys.RULES,
                    "--rules",
                    folders.stream()
                            .map(folder -> folder.toAbsolutePath().toString())
                            .toList());
        }
    }

    static final class Receivers {
        @Option(
                names = "--webhook",
                paramLabel = "URL",
                description = "POST each change of an incident here as JSON. May be repeated.")
        private List<String> webhooks = new ArrayList<>();

        @Option(
                names = "--alertmanager",
                paramLabel = "URL",
                description = "Send incidents to this Alertmanager. Repeat it for each replica.")
        private List<String> alertmanagers = new ArrayList<>();

        Configuration over(Configuration configuration) {
            return configuration
                    .with(Keys.WEBHOOKS, "--webhook", webhooks)
                    .with(Keys.ALERTMANAGERS, "--alertmanager", alertmanagers);
        }
    }
}
