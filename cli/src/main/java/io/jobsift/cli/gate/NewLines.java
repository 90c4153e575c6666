package io.jobsift.cli.gate;

import java.util.HashSet;
import java.util.Set;

/** Counts the lines of one stream that it has not printed lately. What ends in CR is a line, as is an unfinished one. */
final class NewLines {
    private static final int MOST_REMEMBERED = 4096;
    private static final long PRIME = 1_099_511_628_211L;

    private final Set<Long> recent = new HashSet<>();
    private long hash;

    /** How many of the lines in these bytes are new. */
    int in(byte[] bytes) {
        int count = 0;
        for (int i = 0; i < bytes.length; i++) {
            boolean ends = bytes[i] == '\n' || bytes[i] == '\r';
            if (!ends) {
                hash = (hash ^ bytes[i]) * PRIME + 1;
            }
            if (hash != 0 && (ends || i == bytes.length - 1) && remember()) {
                count++;
            }
            if (ends) {
                hash = 0;
            }
        }
        return count;
    }

    private boolean remember() {
        if (recent.size() == MOST_REMEMBERED) {
            recent.clear();
        }
        return recent.add(hash);
    }
}
