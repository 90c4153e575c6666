package io.jobsift.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a job has come, by its own output.
 *
 * @param unit {@code step}, {@code percent} or {@code time} (simulated)
 * @param perSecond units per second, where the log or the shipper gives times
 * @param points up to 64 samples, for drawing
 */
public record Progress(
        String unit,
        double done,
        @Nullable Double total,
        @Nullable Double perSecond,
        @Nullable Double projectedSeconds,
        List<Point> points) {
    public Progress {
        points = List.copyOf(points);
    }

    /** {@code seconds} count from the first sample. */
    public record Point(double seconds, double done) {}
}
