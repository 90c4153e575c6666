package io.jobsift.bench;

import java.util.Comparator;
import java.util.List;

/**
 * What it took to make lines searchable, in seconds: wall time, and the CPU time of each process.
 *
 * @param roles the JVM of the broker and every role
 */
record Cost(long lines, double wall, double shipper, double roles, double opensearch) {
    /** The round whose CPU time is the median. */
    static Cost median(List<Cost> rounds) {
        return rounds.stream()
                .sorted(Comparator.comparingDouble(Cost::cpu))
                .toList()
                .get(rounds.size() / 2);
    }

    double cpu() {
        return shipper + roles + opensearch;
    }

    Cost minus(Cost before) {
        return new Cost(
                lines - before.lines,
                wall - before.wall,
                shipper - before.shipper,
                roles - before.roles,
                opensearch - before.opensearch);
    }

    double rate() {
        return lines / cpu();
    }

    void print(String name) {
        Lab.row(
                name,
                "%,.0f lines per CPU-second; %.1f s wall; CPU %.1f s shipper, %.1f s broker and roles, %.1f s OpenSearch",
                rate(),
                wall,
                shipper,
                roles,
                opensearch);
    }
}
