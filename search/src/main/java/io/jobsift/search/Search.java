package io.jobsift.search;

import java.util.Optional;

/**
 * Everything that can be asked of OpenSearch. It is thread-safe. Reads throw {@link QueryException} for a bad question
 * and {@link SearchUnavailableException} when there is no answer.
 */
public final class Search implements AutoCloseable {
    private Search() {}

    /** Connects on first use. */
    public static Search open(SearchAccess access) {
        throw new UnsupportedOperationException();
    }

    public Jobs jobs() { return new Jobs(); }

    public Incidents incidents() { return new Incidents(); }

    public Events events() { return new Events(); }

    public Logs logs() { return new Logs(); }

    public Fleet fleet() { return new Fleet(); }

    /** Asks OpenSearch now, and says what is wrong: no answer, a refused login, no templates. */
    public Optional<String> trouble() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
