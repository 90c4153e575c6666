package io.jobsift.search.indexer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Event;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.opensearch.client.opensearch.generic.Requests;

/** Installs the mappings that {@code schemas} defines. */
final class IndexTemplates {
    /** Holds shards and replicas. It is the site's to edit, so it is never replaced. */
    private static final String SITE = "jobsift-site";

    private IndexTemplates() {}

    static void install(Connection connection) {
        if (!exists(connection, "/_component_template/" + SITE)) {
            put(connection, "/_component_template/", SITE);
        }
        for (Index index : Index.values()) {
            put(connection, "/_index_template/", index.templateName());
        }
    }

    /**
     * Tells this set of indices from any that came before it: the UUID of the jobs index, which is made if need be.
     * The templates must be there.
     */
    static String storeId(Connection connection) {
        String jobs = Index.JOBS.pattern();
        if (!exists(connection, "/" + jobs + "/_settings")) {
            // Another indexer may be quicker, which gives a 400.
            connection.send(
                    Requests.builder().method("PUT").endpoint("/" + jobs).build(), 400);
        }
        return requireNonNull(connection
                .call(client -> client.cat().indices(cat -> cat.index(jobs)))
                .valueBody()
                .get(0)
                .uuid());
    }

    private static boolean exists(Connection connection, String path) {
        return connection.send(Requests.builder().method("GET").endpoint(path).build(), 404) != 404;
    }

    private static void put(Connection connection, String folder, String name) {
        connection.send(
                Requests.builder()
                        .method("PUT")
                        .endpoint(folder + name)
                        .json(definition(name))
                        .build(),
                200);
    }

    private static String definition(String name) {
        try (InputStream in = requireNonNull(Event.class.getResourceAsStream("indices/" + name + ".json"), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
