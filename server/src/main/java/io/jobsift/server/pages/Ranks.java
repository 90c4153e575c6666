package io.jobsift.server.pages;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A set of ranks as inclusive ranges, to name and to draw. */
record Ranks(List<Event.Range> ranges) {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");
    private static final int NAMED = 6;

    /** From a finding's form, such as {@code 0-95,97}. */
    static Ranks parse(String text) {
        return of(RANGE.matcher(text)
                .results()
                .map(range -> new Event.Range(
                        Integer.parseInt(range.group(1)),
                        Integer.parseInt(requireNonNullElse(range.group(2), range.group(1)))))
                .toList());
    }

    /** From ranges in any order, which may overlap. */
    static Ranks of(List<Event.Range> ranges) {
        List<Event.Range> all = new ArrayList<>(ranges);
        all.sort(Comparator.comparingInt(Event.Range::gte));
        List<Event.Range> joined = new ArrayList<>();
        for (Event.Range range : all) {
            int last = joined.size() - 1;
            if (last >= 0 && range.gte() - 1 <= joined.get(last).lte()) {
                joined.set(
                        last,
                        new Event.Range(
                                joined.get(last).gte(),
                                Math.max(joined.get(last).lte(), range.lte())));
            } else {
                joined.add(range);
            }
        }
        return new Ranks(joined);
    }

    /** One more than the highest rank. */
    long extent() {
        return ranges.stream().mapToLong(range -> range.lte() + 1L).max().orElse(0);
    }

    /** Such as {@code rank 3} or {@code ranks 0–95, 97}; empty for none. */
    String text() {
        return text(false);
    }

    /** {@code partial} says that there may be more ranks than these. */
    String text(boolean partial) {
        if (ranges.isEmpty()) {
            return "";
        }
        boolean one = ranges.size() == 1 && ranges.get(0).gte() == ranges.get(0).lte();
        return ranges.stream()
                .limit(NAMED)
                .map(range ->
                        range.gte() == range.lte() ? String.valueOf(range.gte()) : range.gte() + "–" + range.lte())
                .collect(Collectors.joining(
                        ", ", one ? "rank " : "ranks ", partial || ranges.size() > NAMED ? ", …" : ""));
    }
}
