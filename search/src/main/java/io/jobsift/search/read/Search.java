package io.jobsift.search.read;

import io.jobsift.search.client.Connection;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.client.SearchUnavailableException;
import java.util.Optional;

/**
 * Everything that can be asked of OpenSearch. It is thread-safe. Reads throw {@link QueryException} for a bad question
 * and {@link SearchUnavailableException} when there is no answer.
 */
public final class Search implements AutoCloseable {
    private final Connection connection;

    private Search(Connection connection) {
        this.connection = connection;
    }

    /** Connects on first use. Throws {@link IllegalArgumentException} for a URL or a CA file that cannot be used. */
    public static Search open(SearchAccess access) {
        return new Search(new Connection(access, Connection.READS_WITHIN));
    }

    public JobReader jobs() {
        return new JobReader(connection);
    }

    public IncidentReader incidents() {
        return new IncidentReader(connection);
    }

    public EventSearch events() {
        return new EventSearch(connection);
    }

    public RawLogReader logs() {
        return new RawLogReader(connection);
    }

    public FoldedLogReader foldedLogs() {
        return new FoldedLogReader(connection);
    }

    public FleetStatistics fleet() {
        return new FleetStatistics(connection);
    }

    /** Asks OpenSearch now, and says what is wrong: no answer, a refused login, shards that do not start. */
    public Optional<String> trouble() {
        try {
            for (Index index : Index.values()) {
                connection.search(index, Void.class, search -> search.size(0));
            }
            return Optional.empty();
        } catch (SearchUnavailableException | QueryException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        connection.close();
    }
}
