package io.jobsift.search;

import io.jobsift.schemas.Event;
import java.util.List;

/** A search that is followed. It holds no connection, and is for one thread. */
public final class Tail {
    Tail() {}

    /** The events that are new or have a new count since the last call, oldest first; of a flood, the newest 200. */
    public List<Event> poll() {
        throw new UnsupportedOperationException();
    }
}
