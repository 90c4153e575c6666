package io.jobsift.analysis;

import io.jobsift.schemas.Event;
import java.util.List;

/** The processes that printed a message. It is mutable, bounded, and merges in any order to the same result. */
public final class Speakers {
    public Speakers() {}

    public void addAll(Speakers other) {
        throw new UnsupportedOperationException();
    }
    /** At least 1. */
    public int processes() {
        throw new UnsupportedOperationException();
    }
    /** Sorted, at most 64. */
    public List<String> hosts() {
        throw new UnsupportedOperationException();
    }
    /** Sorted, at most 64. */
    public List<Integer> pids() {
        throw new UnsupportedOperationException();
    }
    /** Sorted, at most 256. */
    public List<Event.Range> rankRanges() {
        throw new UnsupportedOperationException();
    }

    public byte[] toBytes() {
        throw new UnsupportedOperationException();
    }

    public static Speakers fromBytes(byte[] bytes) {
        throw new UnsupportedOperationException();
    }
}
