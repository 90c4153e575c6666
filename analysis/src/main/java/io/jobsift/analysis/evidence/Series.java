package io.jobsift.analysis.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.analysis.detect.Magnitudes;
import io.jobsift.analysis.detect.ProgressPattern;
import io.jobsift.analysis.text.Line;
import io.jobsift.analysis.text.StoredFields;
import io.jobsift.analysis.text.Timestamps;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Samples of one count of progress. They thin out as it grows, so a few dozen stand for the whole run. */
@StoredFields
public final class Series {
    private static final int MOST_SAMPLES = 32;
    private static final int KEPT_BYTES = 400;

    final String name;
    public final String unit;

    /** A line whose numbers could not be read keeps its place. */
    List<@Nullable Sample> samples = new ArrayList<>();

    long lines;
    long stride = 1;

    @Nullable
    Sample last;

    /** The samples that follow those, unparsed: most are thinned out before anyone asks. */
    private transient List<Unread> unread = new ArrayList<>();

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

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only kept.
    private record Unread(
            byte[] bytes,
            long line,
            long position,
            ProgressPattern gauge,
            @Nullable Instant time) {
        @Nullable
        Sample parse() {
            Line text = new Line();
            text.set(bytes, 0, bytes.length);
            String message = text.message();
            ProgressPattern.Value value = gauge.read(message);
            if (value == null) {
                return null;
            }
            Double logged = Timestamps.seconds(text);
            return new Sample(
                    line,
                    position,
                    value.done(),
                    value.total(),
                    logged == null ? value.seconds() : logged,
                    time == null ? null : time.toEpochMilli() / 1000.0,
                    Magnitudes.peak(message));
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
            unread.add(newest(gauge));
            if (samples.size() + unread.size() > MOST_SAMPLES) {
                unread = everyOther(unread, samples.size() % 2);
                samples = everyOther(samples, 0);
                stride *= 2;
            }
        }
    }

    private Unread newest(ProgressPattern gauge) {
        return new Unread(Arrays.copyOf(pending, pendingLength), pendingLine, pendingPosition, gauge, pendingTime);
    }

    private static <T extends @Nullable Object> List<T> everyOther(List<T> all, int first) {
        List<T> kept = new ArrayList<>();
        for (int i = first; i < all.size(); i += 2) {
            kept.add(all.get(i));
        }
        return kept;
    }

    /** Parses the lines that were put off. */
    void settle() {
        unread.forEach(line -> samples.add(line.parse()));
        unread.clear();
        if (pendingGauge != null) {
            last = newest(pendingGauge).parse();
            pendingGauge = null;
        }
    }

    /** The samples with the newest line's. */
    public List<Sample> all() {
        List<Sample> all = new ArrayList<>();
        for (Sample sample : samples) {
            if (sample != null) {
                all.add(sample);
            }
        }
        if (last != null && !all.isEmpty() && isRedrawing(last, all.get(all.size() - 1))) {
            // A bar is drawn twice at its end, and the later drawing is the one that the tail holds.
            all.set(all.size() - 1, last);
        } else if (last != null) {
            all.add(last);
        }
        return all;
    }

    private static boolean isRedrawing(Sample later, Sample earlier) {
        return earlier.line() == later.line() && Double.compare(earlier.done(), later.done()) == 0;
    }
}
