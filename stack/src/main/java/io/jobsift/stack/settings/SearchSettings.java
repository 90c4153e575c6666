package io.jobsift.stack.settings;

import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Keys;
import io.jobsift.config.settings.Login;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.indexer.Retention;
import java.util.List;
import java.util.Optional;

/** Reads the sections {@code opensearch} and {@code retention}. */
public final class SearchSettings {
    private SearchSettings() {}

    /** Empty if no node is named. */
    public static Optional<SearchAccess> access(Configuration configuration) {
        List<String> urls = configuration.list(Keys.OPENSEARCH_URL).stream()
                .map(url -> url.toString().replaceFirst("/+$", ""))
                .toList();
        if (urls.isEmpty()) {
            return Optional.empty();
        }
        if (configuration.list(Keys.OPENSEARCH_URL).stream().anyMatch(url -> url.getUserInfo() != null)) {
            throw configuration.refuse(
                    Keys.OPENSEARCH_URL,
                    "is shown in messages, so give the login as opensearch.user and opensearch.password.");
        }
        Optional<String> user = configuration.get(Keys.OPENSEARCH_USER);
        Optional<String> password = configuration.secret(Keys.OPENSEARCH_PASSWORD, Keys.OPENSEARCH_PASSWORD_FILE);
        if (user.isPresent() != password.isPresent()) {
            throw new UserError(
                    "An OpenSearch login needs both opensearch.user and opensearch.password (or opensearch.password_file).");
        }
        return Optional.of(new SearchAccess(
                urls,
                user.orElse(null),
                password.orElse(null),
                configuration.readableFile(Keys.OPENSEARCH_CA_FILE).orElse(null)));
    }

    public static SearchAccess access(String url, Optional<Login> login) {
        return new SearchAccess(
                List.of(url),
                login.map(Login::user).orElse(null),
                login.map(Login::password).orElse(null),
                null);
    }

    public static Retention retention(Configuration configuration) {
        Retention usual = Retention.DEFAULT;
        return new Retention(
                new Retention.Limit(
                        configuration.get(Keys.EVENTS_AGE).orElse(usual.events().age()),
                        configuration
                                .get(Keys.EVENTS_SIZE)
                                .orElse(usual.events().bytes())),
                new Retention.Limit(
                        configuration.get(Keys.LOGS_AGE).orElse(usual.logs().age()),
                        configuration.get(Keys.LOGS_SIZE).orElse(usual.logs().bytes())),
                configuration.get(Keys.REPORTS_AGE).orElse(usual.reports()));
    }
}
