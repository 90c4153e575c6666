package io.jobsift.search.client;

import java.util.OptionalInt;

/** A question that cannot be asked as it stands. The message is for the person who asked. */
public final class QueryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int position;

    public QueryException(String message) {
        this(message, -1);
    }

    public QueryException(String message, int position) {
        super(message);
        this.position = position;
    }

    /** The index in the query of the character at fault, if one is. It may be the query's length. */
    public OptionalInt position() {
        return position < 0 ? OptionalInt.empty() : OptionalInt.of(position);
    }
}
