package io.jobsift.ingest;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Passes each notice on once, however often a polling loop runs into its cause. */
public final class DistinctNotices implements Consumer<String> {
    private static final int REMEMBERED = 4096;

    private final Set<String> said = new HashSet<>();
    private final Consumer<String> reader;

    public DistinctNotices(Consumer<String> reader) {
        this.reader = reader;
    }

    @Override
    public synchronized void accept(String notice) {
        if (said.size() == REMEMBERED) {
            said.clear();
        }
        if (said.add(notice)) {
            reader.accept(notice);
        }
    }
}
