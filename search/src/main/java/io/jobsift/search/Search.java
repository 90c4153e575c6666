package io.jobsift.search;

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
        return new Search(new Connection(access));
    }

    public Jobs jobs() {
        return new Jobs(connection);
    }

    public Incidents incidents() {
        return new Incidents(connection);
    }

    public Events events() {
        return new Events(connection);
    }

    public Logs logs() {
        return new Logs(connection);
    }

    public FoldedLogs foldedLogs() {
        return new FoldedLogs(connection);
    }

    public Fleet fleet() {
        return new Fleet(connection);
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
