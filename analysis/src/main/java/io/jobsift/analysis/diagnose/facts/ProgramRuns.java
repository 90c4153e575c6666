package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.evidence.SourceEvidence;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** The last run of each program whose first and last words a rule knows. */
public final class ProgramRuns {
    private final List<SourceEvidence> output;
    private final List<JobHit> starts;

    ProgramRuns(List<SourceEvidence> output, List<JobHit> hits) {
        this.output = output;
        starts = hits.stream()
                .filter(hit -> !hit.rule().setting().until().isEmpty())
                .toList();
    }

    /** The start of a run that the hit lies within, and that got to its end. */
    public Optional<JobHit> around(JobHit hit) {
        return starts.stream()
                .filter(start -> start.order() == hit.order()
                        && start.hit().lastPosition < hit.hit().first.position()
                        && end(start, start.source()).orElse(0) > hit.hit().lastPosition)
                .findFirst();
    }

    /** The start of a run whose end is neither after it nor in another file. */
    Optional<JobHit> unfinished() {
        return starts.stream()
                .filter(start -> output.stream()
                        .allMatch(source -> end(start, source).orElse(0)
                                <= (source.equals(start.source()) ? start.hit().lastPosition : 0)))
                .findFirst();
    }

    private static OptionalLong end(JobHit start, SourceEvidence source) {
        return start.rule().setting().until().stream()
                .map(source.matched::get)
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .max();
    }
}
