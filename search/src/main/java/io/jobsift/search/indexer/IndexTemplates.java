package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Json;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.SearchUnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.opensearch.client.opensearch.generic.Requests;

/** Installs the mappings that {@code schemas} defines. */
final class IndexTemplates {
    /** Holds shards and replicas. It is the site's to edit, so it is never replaced. */
    private static final String SITE = "jobsift-site";

    private static final Pattern ZONES = Pattern.compile("multiple of total awareness attributes \\[(\\d{1,3})]");

    private IndexTemplates() {}

    static void install(Connection connection) {
        if (!exists(connection, "/_component_template/" + SITE)) {
            put(connection, "/_component_template/", SITE);
        }
        for (Index index : Index.values()) {
            put(connection, "/_index_template/", index.templateName());
        }
        // A template counts only for new indices, and these two are never made anew.
        for (Index index : List.of(Index.JOBS, Index.INCIDENTS)) {
            JsonNode mappings = definition(index.templateName()).at("/template/mappings");
            put(connection, "/" + index.pattern() + "/_mapping", mappings, 404);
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

    /**
     * A cluster that balances zones takes only templates with a copy for each, and names their number when it refuses.
     * It judges an index template without its components, so each template has to say it.
     */
    private static void put(Connection connection, String folder, String name) {
        ObjectNode definition = definition(name);
        try {
            put(connection, folder + name, definition, 200);
        } catch (SearchUnavailableException e) {
            Matcher zones = ZONES.matcher(String.valueOf(e.getMessage()));
            if (!zones.find()) {
                throw e;
            }
            definition
                    .withObject("/template/settings")
                    .put("index.auto_expand_replicas", "0-" + (Integer.parseInt(zones.group(1)) - 1));
            put(connection, folder + name, definition, 200);
        }
    }

    private static void put(Connection connection, String path, JsonNode body, int tolerated) {
        connection.send(
                Requests.builder()
                        .method("PUT")
                        .endpoint(path)
                        .json(Json.text(body))
                        .build(),
                tolerated);
    }

    private static ObjectNode definition(String name) {
        try (InputStream in = requireNonNull(Event.class.getResourceAsStream("indices/" + name + ".json"), name)) {
            return Json.read(in.readAllBytes(), ObjectNode.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
