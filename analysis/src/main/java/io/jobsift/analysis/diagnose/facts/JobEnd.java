package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.detect.Grades;
import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.schemas.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One model of a job's end, from the tails of all its sources. */
public final class JobEnd {
    private final List<SourceEnd> ends = new ArrayList<>();
    private final List<EndSign> signs;
    private final Completion completion;

    JobEnd(List<SourceEvidence> output, List<JobHit> hits, ProgramRuns runs) {
        Map<SourceEvidence, List<JobHit>> finishes =
                hits.stream().filter(hit -> hit.role() == Role.FINISH).collect(Collectors.groupingBy(JobHit::source));
        output.forEach(source -> ends.add(new SourceEnd(source, finishes.getOrDefault(source, List.of()))));
        signs = ends.stream().flatMap(end -> end.signs.stream()).toList();
        completion = brokenOff()
                .or(() -> runs.unfinished().map(Completion.Unfinished::new))
                .or(this::shown)
                .orElseGet(Completion.NotShown::new);
    }

    public Completion completion() {
        return completion;
    }

    /** The signs that a program, rather than its script, gave of having finished. */
    public List<EndSign> byProgram() {
        return signs.stream()
                .filter(sign -> sign.byProgram() && sign.strength() >= Grades.CLOSES_PART)
                .toList();
    }

    /** A program that leaves its loop early says so on its other stream. Another program's last words do not count. */
    private Optional<Completion> brokenOff() {
        Set<OutputStreamKind> closed = EnumSet.noneOf(OutputStreamKind.class);
        signs.stream()
                .filter(sign -> sign.byProgram() && !isInEpilogue(sign))
                .forEach(sign -> closed.add(OutputStreamKind.of(sign.source())));
        for (SourceEnd end : ends) {
            Optional<Series.Sample> last = end.brokenOff();
            if (last.isPresent() && closed.stream().allMatch(OutputStreamKind.of(end.source)::equals)) {
                return Optional.of(new Completion.BrokenOff(end.source, last.get()));
            }
        }
        return Optional.empty();
    }

    /** A mere hint after a script's closing words is part of its report. */
    private boolean isInEpilogue(EndSign hint) {
        return hint.strength() < Grades.CLOSES_PART
                && signs.stream()
                        .anyMatch(sign -> !sign.byProgram()
                                && sign.source().equals(hint.source())
                                && sign.position() < hint.position());
    }

    /** Words that close a run are enough. Weaker ones count only if no stream is in mid-run, and no longer one in a loop. */
    private Optional<Completion> shown() {
        return signs.stream()
                .filter(sign -> !sign.usual() || sign.strength() >= Grades.CLOSES_RUN)
                .max(Comparator.comparingInt(EndSign::strength))
                .filter(sign -> sign.strength() >= (othersGoOn(sign) ? Grades.CLOSES_RUN : Grades.CLOSES_PART))
                .map(Completion.Shown::new);
    }

    private boolean othersGoOn(EndSign sign) {
        return ends.stream()
                .anyMatch(end -> end.inMidRun()
                        || (end.inLoop()
                                && end.source.counts().content()
                                        > sign.source().counts().content()));
    }
}
