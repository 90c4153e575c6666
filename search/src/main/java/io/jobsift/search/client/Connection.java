package io.jobsift.search.client;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch.OpenSearchClient;
import org.opensearch.client.opensearch._types.OpenSearchException;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.query_dsl.Query;
import org.opensearch.client.opensearch.core.SearchRequest;
import org.opensearch.client.opensearch.core.SearchResponse;
import org.opensearch.client.opensearch.generic.Body;
import org.opensearch.client.opensearch.generic.Request;
import org.opensearch.client.opensearch.generic.Response;
import org.opensearch.client.transport.OpenSearchTransport;
import org.opensearch.client.transport.httpclient5.ResponseException;

/** Calls OpenSearch, and turns the many ways in which that fails into one exception with a sentence. */
public final class Connection implements AutoCloseable {
    public static final Duration READS_WITHIN = Duration.ofSeconds(10);
    public static final Duration WRITES_WITHIN = Duration.ofSeconds(60);

    /** OpenSearch gives up a little sooner, so that a slow search can be told from a node that hangs. */
    private static final String SEARCH_TIMEOUT = READS_WITHIN.minusMillis(500).toMillis() + "ms";

    private static final Duration SHARDS_START_WITHIN = Duration.ofSeconds(15);
    private static final int LONGEST_REASON = 300;

    private final SearchAccess access;
    private final OpenSearchTransport transport;
    private final OpenSearchClient client;

    /** A node that is silent for {@code patience} has failed. */
    public Connection(SearchAccess access, Duration patience) {
        this.access = access;
        this.transport = Transports.open(access, patience);
        this.client = new OpenSearchClient(transport);
    }

    public interface Call<T> {
        T on(OpenSearchClient client) throws IOException;
    }

    public <T> T call(Call<T> call) {
        try {
            return call.on(client);
        } catch (SearchUnavailableException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new SearchUnavailableException(explain(e), e);
        }
    }

    /** For what the client has no faithful types for. Returns the status, which is a success or the tolerated one. */
    public int send(Request request, int tolerated) {
        return call(opensearch -> {
            try (Response response = opensearch.generic().execute(request)) {
                int status = response.getStatus();
                if (status >= 300 && status != tolerated) {
                    throw new SearchUnavailableException(refusal(
                            status, response.getBody().map(Body::bodyAsString).orElse("")));
                }
                return status;
            }
        });
    }

    /** Never a partial answer. It waits for shards that are starting, as after a restart or on a day's first event. */
    public <T> SearchResponse<T> search(Index index, Class<T> type, Consumer<SearchRequest.Builder> details) {
        SearchRequest.Builder builder = new SearchRequest.Builder()
                .index(index.pattern())
                .ignoreUnavailable(true)
                .allowPartialSearchResults(false)
                .timeout(SEARCH_TIMEOUT);
        details.accept(builder);
        SearchRequest request = builder.build();
        long deadline = System.nanoTime() + SHARDS_START_WITHIN.toNanos();
        while (true) {
            try {
                return whole(call(opensearch -> opensearch.search(request, type)));
            } catch (SearchUnavailableException e) {
                blameTheQuestion(e.getCause());
                boolean starting = e.getCause() == null || status(e.getCause()) == 503;
                if (!starting || System.nanoTime() - deadline > 0) {
                    throw e;
                }
                pause(e);
            }
        }
    }

    public Map<String, Aggregate> aggregate(Index index, Query query, Map<String, Aggregation> aggregations) {
        return search(index, Void.class, search -> search.query(query).size(0).aggregations(aggregations))
                .aggregations();
    }

    private <T> SearchResponse<T> whole(SearchResponse<T> response) {
        if (response.timedOut()) {
            throw tooSlow();
        }
        if (response.shards().successful() < response.shards().total()) {
            throw new SearchUnavailableException("OpenSearch at " + access + " could not read all of its shards.");
        }
        return response;
    }

    private static void blameTheQuestion(@Nullable Throwable failure) {
        if (failure == null || status(failure) == 0) {
            return;
        }
        String reason = failure instanceof OpenSearchException refused
                ? refused.error().toJsonString()
                : String.valueOf(failure.getMessage());
        if (reason.contains("Time exceeded")) {
            throw tooSlow();
        }
        if (reason.contains("too_many_") || reason.contains("too_complex")) {
            throw new QueryException("The search is too complex for OpenSearch. Use fewer words and wildcards.");
        }
    }

    private static QueryException tooSlow() {
        return new QueryException("The search took more than " + READS_WITHIN.toSeconds()
                + " seconds. Narrow its time range, or do not begin a word with *.");
    }

    private static void pause(SearchUnavailableException meanwhile) {
        try {
            Thread.sleep(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw meanwhile;
        }
    }

    /** 0 if there was no answer. */
    private static int status(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OpenSearchException refused) {
                return refused.status();
            }
            if (cause instanceof ResponseException refused) {
                return refused.status();
            }
        }
        // The client reports a refused login without its status.
        String message = String.valueOf(failure.getMessage());
        return message.contains("Unauthorized access") ? 401 : message.contains("Forbidden access") ? 403 : 0;
    }

    private String explain(Exception failure) {
        if (status(failure) != 0) {
            return refusal(status(failure), String.valueOf(failure.getMessage()));
        }
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SSLException) {
                return "No TLS connection to OpenSearch at " + access + " (" + cause.getMessage()
                        + "). Check the URL's scheme and host name, and the CA file.";
            }
            root = cause;
        }
        if (root instanceof SocketTimeoutException) {
            return "OpenSearch at " + access + " did not answer in time. Check its load and its log.";
        }
        String reason = root instanceof ConnectException
                ? "connection refused"
                : requireNonNullElse(root.getMessage(), "no answer");
        return "Cannot reach OpenSearch at " + access + " (" + reason + "). Check that it runs.";
    }

    private String refusal(int status, String body) {
        String reason =
                body.substring(0, Math.min(body.length(), LONGEST_REASON)).replaceAll("\\s+", " ");
        String who = access.user() == null ? "a client without a login" : "the user " + access.user();
        return switch (status) {
            case 401 -> "OpenSearch at " + access + " does not admit " + who + ". Check the user and the password.";
            case 403 ->
                "OpenSearch at " + access + " forbids this to " + who + " (" + reason
                        + "). Check its roles and index blocks.";
            default -> "OpenSearch at " + access + " answered " + status + " (" + reason + ").";
        };
    }

    @Override
    public void close() {
        try {
            transport.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
