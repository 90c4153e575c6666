package io.jobsift.processors.incidents;

import java.time.Instant;
import java.util.function.Function;

/** Where the deciding classes get their shelves. A name is part of the stored format. */
interface Shelves {
    /** No value stays for ever: {@code due} says when each next needs a look. */
    <T> Shelf<T> named(String name, Class<T> type, Function<T, Instant> due);
}
