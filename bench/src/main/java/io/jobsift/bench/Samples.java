package io.jobsift.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Repeated measurements of one thing. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        Samples samples = new Samples();
        runs.forEach(run -> samples.add(figure.applyAsDouble(run)));
        return samples.median();
    }

    void add(double value) {
        values.add(value);
    }

    double median() {
        return percentile(50);
    }

    /** By nearest rank, so it is always a value that was measured. */
    double percentile(int percent) {
        return values.stream().sorted().toList().get((percent * values.size() + 99) / 100 - 1);
    }
}
