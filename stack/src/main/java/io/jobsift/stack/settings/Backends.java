package io.jobsift.stack.settings;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.config.settings.KafkaSettings;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import java.nio.file.Path;

/** The Kafka and OpenSearch that a role works against: those that are named, else those of the stack in the home. */
public record Backends(Configuration configuration, Path home) {
    public KafkaAccess kafka() {
        return KafkaSettings.require(configuration, home);
    }

    public SearchAccess search() {
        return SearchSettings.access(configuration)
                .or(() -> Endpoints.in(home).map(stack -> SearchAccess.plain(stack.opensearch())))
                .orElseThrow(
                        () -> new UserError("No OpenSearch is named. Pass --opensearch URL or set opensearch.url."));
    }
}
