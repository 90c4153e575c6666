package io.jobsift.schemas;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Indices of an array's tasks in the syntax of {@code sbatch --array}, such as {@code 3-5,11} or {@code 0-9998:2}. Its
 * size follows the number of ranges, not of tasks.
 */
public record ArrayTasks(@JsonValue String text) {
    /** The highest MaxArraySize that Slurm accepts is one more. */
    public static final int HIGHEST_INDEX = 4_000_000;

    /** Shorter runs with a stride read better as lists. */
    private static final int SHORTEST_STRIDED_RUN = 16;

    private static final Pattern RANGE = Pattern.compile("(\\d{1,7})(?:-(\\d{1,7})(?::([1-9]\\d{0,6}))?)?");

    private record Range(int first, int last, int stride) {}

    /** Throws {@link IllegalArgumentException} for other text. The empty text is no task. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ArrayTasks {
        ranges(text);
    }

    public static ArrayTasks of(BitSet indices) {
        int[] all = indices.stream().toArray();
        StringJoiner text = new StringJoiner(",");
        int from = 0;
        while (from < all.length) {
            int stride = from + 1 < all.length ? all[from + 1] - all[from] : 1;
            int to = from;
            while (to + 1 < all.length && all[to + 1] - all[to] == stride) {
                to++;
            }
            if (to == from || (stride > 1 && to - from + 1 < SHORTEST_STRIDED_RUN)) {
                to = from;
                text.add(String.valueOf(all[from]));
            } else {
                text.add(all[from] + "-" + all[to] + (stride > 1 ? ":" + stride : ""));
            }
            from = to + 1;
        }
        return new ArrayTasks(text.toString());
    }

    /** A new set at each call. */
    public BitSet indices() {
        BitSet indices = new BitSet();
        for (Range range : ranges(text)) {
            if (range.stride() == 1) {
                indices.set(range.first(), range.last() + 1);
            } else {
                for (int index = range.first(); index <= range.last(); index += range.stride()) {
                    indices.set(index);
                }
            }
        }
        return indices;
    }

    private static List<Range> ranges(String text) {
        List<Range> ranges = new ArrayList<>();
        int next = 0;
        for (String part : text.isEmpty() ? new String[0] : text.split(",", -1)) {
            Range range = range(part);
            if (range == null || range.first() < next || range.last() < range.first() || range.last() > HIGHEST_INDEX) {
                throw new IllegalArgumentException("An array's tasks are rising indices up to " + HIGHEST_INDEX
                        + ", as in 3-5,11, and " + part + " does not fit");
            }
            ranges.add(range);
            next = range.last() + 1;
        }
        return ranges;
    }

    private static @Nullable Range range(String part) {
        Matcher range = RANGE.matcher(part);
        if (!range.matches()) {
            return null;
        }
        return new Range(
                Integer.parseInt(range.group(1)),
                Integer.parseInt(requireNonNullElse(range.group(2), range.group(1))),
                Integer.parseInt(requireNonNullElse(range.group(3), "1")));
    }

    @Override
    public String toString() {
        return text;
    }
}
