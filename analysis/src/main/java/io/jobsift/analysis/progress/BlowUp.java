package io.jobsift.analysis.progress;

import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Role;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Results that grow without bound and stay finite, which no NaN gives away. */
public final class BlowUp {
    /** Counters grow too, but not by this much over their first values. */
    private static final double GROWTH = 1e9;

    private static final double HUGE = 1e12;
    private static final double ONSET = 1e3;
    private static final int FIRST_SAMPLES = 2;

    private BlowUp() {}

    public static Optional<Finding> in(List<SourceEvidence> sources) {
        return sources.stream()
                .flatMap(seen -> seen.series.stream().flatMap(series -> in(seen, series.all()).stream()))
                .findFirst();
    }

    private static Optional<Finding> in(SourceEvidence seen, List<Series.Sample> samples) {
        if (samples.size() <= FIRST_SAMPLES + 1) {
            return Optional.empty();
        }
        double usual = Math.max(samples.get(0).peak(), samples.get(1).peak());
        double last = samples.get(samples.size() - 1).peak();
        int first = samples.size() - 1;
        while (first > FIRST_SAMPLES
                && samples.get(first - 1).peak() > ONSET * usual
                && samples.get(first - 1).peak() < samples.get(first).peak()) {
            first--;
        }
        if (usual == 0 || last < HUGE || last < GROWTH * usual || first == samples.size() - 1) {
            return Optional.empty();
        }
        String text = String.format(Locale.ROOT, "its numbers grow from %.3g to %.3g", usual, last);
        return Optional.of(new Finding(
                CauseKind.NUMERICAL,
                "progress.blow-up",
                Role.CAUSE,
                "The results grew without bound",
                seen.source,
                samples.get(first).line(),
                text,
                1,
                1,
                List.of(),
                "",
                "The run is unstable. Try a smaller time step or learning rate.",
                "",
                null,
                false,
                null,
                "From line " + samples.get(first).line()
                        + " on its numbers grew a billionfold, and they still grew at the end."));
    }
}
