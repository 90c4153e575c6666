package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.evidence.Hit;
import io.jobsift.analysis.evidence.SourceEvidence;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Orders a job's sources by when their first errors came, if all those lines tell the time. */
final class ClockOrder {
    /** Nodes' clocks, and the delay of buffered output, differ by about this much. */
    static final double SKEW_SECONDS = 60;

    private ClockOrder() {}

    static List<SourceEvidence> of(List<SourceEvidence> sources) {
        Map<SourceEvidence, Double> clocks = new HashMap<>();
        for (SourceEvidence source : sources) {
            Optional<Hit> error = source.hits.stream()
                    .filter(hit -> !source.kernel && hit.role.fatal() && !hit.outlived())
                    .findFirst();
            if (error.isPresent()) {
                Double clock = error.get().latest().clock();
                if (clock == null) {
                    return sources;
                }
                clocks.put(source, clock);
            }
        }
        return sources.stream()
                .sorted(Comparator.comparingDouble(source -> clocks.getOrDefault(source, Double.MAX_VALUE)))
                .toList();
    }
}
