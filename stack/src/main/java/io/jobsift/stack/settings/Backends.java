package io.jobsift.stack.settings;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.config.settings.KafkaSettings;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import java.nio.file.Path;
import java.util.Optional;

/** The Kafka and OpenSearch that a role works against: those that are named, else those of the stack in the home. */
public record Backends(Configuration configuration, Path home) {
    public KafkaAccess kafka() {
        return KafkaSettings.require(configuration, home);
    }

    /** The stack's login goes to the stack's address, also if that is named, and to no other. */
    public SearchAccess search() {
        Optional<SearchAccess> named = SearchSettings.access(configuration);
        return Endpoints.in(home)
                .filter(stack -> named.isEmpty() || named.get().equals(SearchAccess.plain(stack.opensearch())))
                .map(stack -> SearchSettings.access(stack.opensearch(), stack.opensearchLogin()))
                .or(() -> named)
                .orElseThrow(
                        () -> new UserError("No OpenSearch is named. Pass --opensearch URL or set opensearch.url."));
    }
}
