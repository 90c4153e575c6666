package io.jobsift.processors.incidents;

import java.time.Instant;
import java.util.function.Function;

/** Where the deciding classes get their tables. A name is part of the stored format. */
interface TimedTables {
    /** No value stays for ever: {@code due} says when each next needs a look. */
    <T> TimedTable<T> named(String name, Class<T> type, Function<T, Instant> due);
}
