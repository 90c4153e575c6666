package io.jobsift.analysis.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.analysis.detect.Magnitudes;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.analysis.text.Timestamps;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Samples of one count of progress. They thin out as it grows, so a few dozen stand for the whole run. */
@StoredFields
public final class Series {
    private static final int MOST_SAMPLES = 32;
    private static final int KEPT_BYTES = 400;

    final String name;
    public final String unit;
    List<Sample> samples = new ArrayList<>();
    long lines;
    long stride = 1;

    @Nullable
    Sample last;

    /** The newest line, unparsed: most are never looked at. */
    private transient byte[] pending = new byte[0];

    private transient int pendingLength;
    private transient long pendingLine;
    private transient long pendingPosition;
    private transient @Nullable ProgressPattern pendingGauge;
    private transient @Nullable Instant pendingTime;

    /**
     * @param logged seconds by the log's own times
     * @param written seconds by the shipper's clock
     * @param peak the largest real number on the line
     */
    public record Sample(
            long line,
            long position,
            double done,
            @Nullable Double total,
            @Nullable Double logged,
            @Nullable Double written,
            double peak) {
        public Sample {
            position = Math.max(line, position);
        }
    }

    Series(@JsonProperty("name") String name, @JsonProperty("unit") String unit) {
        this.name = name;
        this.unit = unit;
    }

    void see(Line line, ProgressPattern gauge, long number, long position, @Nullable Instant time) {
        if (pending.length == 0) {
            pending = new byte[KEPT_BYTES];
        }
        pendingLength = Math.min(KEPT_BYTES, line.end - line.start);
        System.arraycopy(line.bytes, line.start, pending, 0, pendingLength);
        pendingLine = number;
        pendingPosition = position;
        pendingGauge = gauge;
        pendingTime = time;
        if ((lines++ & (stride - 1)) == 0) {
            sample();
        }
    }

    private void sample() {
        settle();
        if (last == null) {
            return;
        }
        samples.add(last);
        if (samples.size() > MOST_SAMPLES) {
            samples = new ArrayList<>(IntStream.range(0, samples.size())
                    .filter(i -> i % 2 == 0)
                    .mapToObj(samples::get)
                    .toList());
            stride *= 2;
        }
    }

    /** Parses the newest line. */
    void settle() {
        ProgressPattern gauge = pendingGauge;
        if (gauge == null) {
            return;
        }
        pendingGauge = null;
        Line line = new Line();
        line.set(pending, 0, pendingLength);
        String message = line.message();
        ProgressPattern.Value value = gauge.read(message);
        if (value == null) {
            last = null;
            return;
        }
        Double logged = Timestamps.seconds(line);
        Double written = pendingTime == null ? null : pendingTime.toEpochMilli() / 1000.0;
        last = new Sample(
                pendingLine,
                pendingPosition,
                value.done(),
                value.total(),
                logged == null ? value.seconds() : logged,
                written,
                Magnitudes.peak(message));
    }

    /** The samples with the newest line's. */
    public List<Sample> all() {
        List<Sample> all = new ArrayList<>(samples);
        if (last != null && !all.isEmpty() && isSampled(last)) {
            // A bar is drawn twice at its end, and the later drawing is the one that the tail holds.
            all.set(all.size() - 1, last);
        } else if (last != null) {
            all.add(last);
        }
        return all;
    }

    private boolean isSampled(Sample sample) {
        Sample newest = samples.get(samples.size() - 1);
        return newest.line() == sample.line() && Double.compare(newest.done(), sample.done()) == 0;
    }
}
