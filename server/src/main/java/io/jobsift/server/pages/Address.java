package io.jobsift.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.jobsift.schemas.Event;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.language.Field;
import io.jobsift.search.read.Quote;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A page's address. It holds the page's whole state, so every link is this address with something changed. */
record Address(String path, SortedMap<String, String> parameters) {
    private static final int LONGEST_QUERY = 4096;

    Address {
        parameters = Collections.unmodifiableSortedMap(new TreeMap<>(parameters));
    }

    static Address of(String path) {
        return new Address(path, new TreeMap<>());
    }

    static Address of(Context context) {
        Address address = of(context.path());
        for (String name : context.queryParamMap().keySet()) {
            address = address.with(name, context.queryParam(name));
        }
        return address;
    }

    static Address job(String key) {
        return of("/jobs/" + encode(key));
    }

    /** {@code source} is a source's id, or its label. */
    static Address line(String key, String source, long line) {
        return of(job(key).path() + "/log").with("source", source).with("line", line);
    }

    static Address line(String key, Quote quote) {
        return line(key, quote.label(), quote.line()).with("text", quote.text()).with("host", quote.host());
    }

    static Address line(Event event) {
        return line(event.key(), Quote.of(event.source(), event.line(), event.text(), event.host()));
    }

    /** The search for all messages that differ from an event's only in numbers. */
    static Address similarTo(Event event) {
        return of("/search").with("q", Field.term("template", event.template()));
    }

    /** The search for a printed line. No event holds more of a line than this keeps. */
    static Address searchFor(String line) {
        return of("/search").with("q", line.substring(0, Math.min(line.length(), LONGEST_QUERY)));
    }

    /** Null if it is absent or blank. */
    @Nullable
    String get(String name) {
        return parameters.get(name);
    }

    /** A null or blank value removes the parameter. */
    Address with(String name, @Nullable Object value) {
        SortedMap<String, String> changed = new TreeMap<>(parameters);
        if (value == null || value.toString().isBlank()) {
            changed.remove(name);
        } else {
            changed.put(name, value.toString());
        }
        return new Address(path, changed);
    }

    /** The first page of the list that differs from this one in one parameter. */
    Address filter(String name, @Nullable Object value) {
        return with("after", null).with(FleetPage.RESOLVED_AFTER, null).with(name, value);
    }

    Address during(@Nullable Object since, @Nullable Object until) {
        return filter("since", since).with("until", until);
    }

    TimeRange time(Instant now) {
        return TimeRange.parse(get("since"), get("until"), now);
    }

    Paging paging(int limit) {
        return new Paging(limit, get("after"));
    }

    /** The choice that a parameter names. Throws {@link QueryException} if it names none. */
    <T> @Nullable T choice(String name, T[] choices, Function<T, String> label) {
        String value = get(name);
        if (value == null) {
            return null;
        }
        return Arrays.stream(choices)
                .filter(choice -> label.apply(choice).equalsIgnoreCase(value.strip()))
                .findFirst()
                .orElseThrow(() -> new QueryException("\"" + value + "\" is not a " + name + ". Choose from "
                        + Arrays.stream(choices).map(label).collect(Collectors.joining(", ")) + "."));
    }

    /** Throws {@link QueryException} unless the parameter is absent or a number from 1. */
    OptionalLong number(String name) {
        String value = get(name);
        if (value == null) {
            return OptionalLong.empty();
        }
        if (!value.matches("[1-9]\\d{0,14}")) {
            throw new QueryException("\"" + value + "\" is not a line number. Lines count from 1.");
        }
        return OptionalLong.of(Long.parseLong(value));
    }

    String href() {
        if (parameters.isEmpty()) {
            return path;
        }
        return parameters.entrySet().stream()
                .map(parameter -> encode(parameter.getKey()) + "=" + encode(parameter.getValue()))
                .collect(Collectors.joining("&", path + "?", ""));
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
