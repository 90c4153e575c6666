package io.jobsift.search.client;

/** OpenSearch did not answer, or refused. The message names it and says why; trying again later may help. */
public final class SearchUnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public SearchUnavailableException(String message) {
        super(message);
    }

    SearchUnavailableException(String message, Throwable cause) {
        super(message, cause);
    }
}
