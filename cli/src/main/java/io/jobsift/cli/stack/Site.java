package io.jobsift.cli.stack;

import io.jobsift.cli.common.Endpoints;
import io.jobsift.cli.common.UserError;
import io.jobsift.cli.config.Configuration;
import io.jobsift.cli.config.SearchSettings;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import java.nio.file.Path;
import java.time.Duration;

/** The outside services that a role works against: those that are named, else those of the stack in the home. */
record Site(Configuration configuration, KafkaAccess kafka, Path home) {
    static final Duration PATIENCE = Duration.ofSeconds(45);

    SearchAccess search() {
        return search(configuration, home);
    }

    static SearchAccess search(Configuration configuration, Path home) {
        return SearchSettings.access(configuration)
                .or(() -> Endpoints.in(home).map(stack -> SearchAccess.plain(stack.opensearch())))
                .orElseThrow(
                        () -> new UserError("No OpenSearch is named. Pass --opensearch URL or set opensearch.url."));
    }
}
