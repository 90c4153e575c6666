package io.jobsift.cli.query;

import io.jobsift.cli.common.Terminal;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Columns for a terminal. The last is not padded, so it is the one for long text. */
final class TextTable {
    private static final int WIDEST_PADDING = 40;

    private final List<List<String>> rows = new ArrayList<>();

    TextTable(String... headings) {
        rows.add(List.of(headings));
    }

    void add(@Nullable Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell == null ? "-" : Terminal.safe(cell.toString()))
                .toList());
    }

    /** Prints nothing, not even headings, if it has no rows. */
    void print(PrintStream out) {
        if (rows.size() == 1) {
            return;
        }
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> Math.min(
                        WIDEST_PADDING,
                        rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElse(0)))
                .toArray();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length - 1; column++) {
                line.append(row.get(column))
                        .append(" "
                                .repeat(Math.max(
                                                0,
                                                widths[column] - row.get(column).length())
                                        + 2));
            }
            out.println(line.append(row.get(widths.length - 1)));
        }
    }

    /** In the largest unit that gives at least 2, such as {@code 90m}. */
    static String age(Instant time) {
        Duration age = Duration.between(time, Instant.now());
        if (age.toDays() >= 2) {
            return age.toDays() + "d";
        }
        if (age.toHours() >= 2) {
            return age.toHours() + "h";
        }
        return age.toMinutes() >= 2 ? age.toMinutes() + "m" : Math.max(0, age.toSeconds()) + "s";
    }
}
