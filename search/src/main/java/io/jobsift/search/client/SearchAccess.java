package io.jobsift.search.client;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to reach OpenSearch.
 *
 * @param urls nodes of one cluster, such as {@code https://os1:9200}
 * @param caFile PEM certificates to trust in place of the JVM's own
 */
public record SearchAccess(
        List<String> urls,
        @Nullable String user,
        @Nullable String password,
        @Nullable Path caFile) {
    public SearchAccess {
        urls = List.copyOf(urls);
        if (urls.isEmpty()) {
            throw new IllegalArgumentException("OpenSearch needs at least one URL");
        }
        if ((user == null) != (password == null)) {
            throw new IllegalArgumentException("An OpenSearch login needs both a user and a password");
        }
    }

    public static SearchAccess plain(String url) {
        return new SearchAccess(List.of(url), null, null, null);
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return String.join(", ", urls);
    }
}
