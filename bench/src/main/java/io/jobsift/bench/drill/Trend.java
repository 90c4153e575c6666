package io.jobsift.bench.drill;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToDoubleFunction;

/** The levels of a measure in the middle and the last third of a soak. The first third is for filling up. */
record Trend(double middle, double last) {
    private static final double TOLERANCE = 0.1;

    static Trend ofMeans(List<Long> samples) {
        return of(samples, LongSummaryStatistics::getAverage);
    }

    static Trend ofPeaks(List<Long> samples) {
        return of(samples, all -> all.getCount() == 0 ? 0 : (double) all.getMax());
    }

    private static Trend of(List<Long> samples, ToDoubleFunction<LongSummaryStatistics> level) {
        int third = samples.size() / 3;
        int end = samples.size();
        return new Trend(
                level.applyAsDouble(summary(samples.subList(end - 2 * third, end - third))),
                level.applyAsDouble(summary(samples.subList(end - third, end))));
    }

    /** Nothing at all is not flat: it means that nothing was measured. */
    boolean isFlat() {
        return middle > 0 && last <= middle * (1 + TOLERANCE);
    }

    @Override
    public String toString() {
        return "%,.0f, then %,.0f (%+.1f%%): %s"
                .formatted(middle, last, (last / middle - 1) * 100, isFlat() ? "flat" : "NOT FLAT");
    }

    private static LongSummaryStatistics summary(List<Long> samples) {
        return samples.stream().mapToLong(Long::longValue).summaryStatistics();
    }
}
