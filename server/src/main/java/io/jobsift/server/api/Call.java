package io.jobsift.server.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import io.javalin.http.Context;
import io.jobsift.schemas.Json;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request: who sent it, its parameters as typed values, and the ways to answer. A bad parameter is a 400. */
final class Call {
    private static final int DEFAULT_PAGE = 100;

    private final Context context;
    private final Caller caller;

    /** A misspelt filter would silently widen a list that a script relies on, so unknown parameters are refused. */
    Call(Context context, List<String> parameters) {
        this.context = context;
        this.caller = Caller.of(context);
        for (String name : context.queryParamMap().keySet()) {
            if (!name.isEmpty() && !parameters.contains(name)) {
                throw new Refusal(
                        400,
                        "This route has no parameter \"" + name + "\". It takes "
                                + (parameters.isEmpty() ? "none" : String.join(", ", parameters)) + ".");
            }
        }
    }

    Viewer viewer() {
        return caller.viewer();
    }

    Caller caller() {
        return caller;
    }

    Context context() {
        return context;
    }

    String callerName() {
        return caller.name();
    }

    String path(String name) {
        return context.pathParam(name);
    }

    /** The id or key in the path, else in the parameter {@code job}. */
    String job() {
        String job = context.pathParamMap().containsKey("job") ? path("job") : text("job");
        if (job == null) {
            throw new Refusal(400, "Give a job's id or key as the parameter job.");
        }
        return job;
    }

    /** Null if it is absent or empty. */
    @Nullable
    String text(String name) {
        String value = context.queryParam(name);
        return value == null || value.isEmpty() ? null : value;
    }

    long number(String name, long least, long most, long otherwise) {
        String value = text(name);
        if (value == null) {
            return otherwise;
        }
        if (!value.matches("\\d{1,18}") || Long.parseLong(value) < least || Long.parseLong(value) > most) {
            String range = most == Long.MAX_VALUE ? "from " + least : "from " + least + " to " + most;
            throw new Refusal(400, name + " is a whole number " + range + ", not \"" + value + "\".");
        }
        return Long.parseLong(value);
    }

    <E extends Enum<E>> @Nullable E choice(String name, Class<E> type) {
        String value = text(name);
        return value == null ? null : constant(name, value, type);
    }

    /** Repeated, or separated by commas. */
    <E extends Enum<E>> Set<E> choices(String name, Class<E> type) {
        return context.queryParams(name).stream()
                .flatMap(values -> Stream.of(values.split(",")))
                .filter(value -> !value.isEmpty())
                .map(value -> constant(name, value, type))
                .collect(Collectors.toSet());
    }

    private static <E extends Enum<E>> E constant(String name, String value, Class<E> type) {
        Map<String, E> known = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            known.put(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'), constant);
        }
        E found = known.get(value.toLowerCase(Locale.ROOT));
        if (found == null) {
            throw new Refusal(
                    400, name + " is one of " + String.join(", ", known.keySet()) + ", not \"" + value + "\".");
        }
        return found;
    }

    TimeRange time() {
        return TimeRange.parse(text("since"), text("until"), Instant.now());
    }

    Paging paging() {
        return new Paging((int) number("limit", 1, Paging.LARGEST, DEFAULT_PAGE), text("after"));
    }

    /** A form on another site cannot send this content type. */
    <T> T body(Class<T> type, String example) {
        return type.cast(body(Json.mapper().readerFor(type), example));
    }

    /** For a body in which a misspelt field would widen what the request does. */
    <T> T strictBody(Class<T> type, String example) {
        return type.cast(
                body(Json.mapper().readerFor(type).with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES), example));
    }

    private Object body(ObjectReader reader, String example) {
        if (!requireNonNullElse(context.contentType(), "")
                .toLowerCase(Locale.ROOT)
                .startsWith("application/json")) {
            throw new Refusal(415, "Send the body with \"Content-Type: application/json\".");
        }
        Refusal malformed = new Refusal(400, "The body must be JSON such as " + example + ".");
        try {
            return Optional.ofNullable(reader.readValue(context.bodyAsBytes())).orElseThrow(() -> malformed);
        } catch (IOException e) {
            throw malformed;
        }
    }

    void header(String name, Object value) {
        context.header(name, value.toString());
    }

    void reply(Object value) {
        reply(200, value);
    }

    void reply(int status, Object value) {
        context.status(status).contentType("application/json").result(Json.bytes(value));
    }

    /** An answer that a browser saves and never shows. The file's name must not come from a job. */
    OutputStream download(String contentType, String fileName) throws IOException {
        context.contentType(contentType).header("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
        return context.res().getOutputStream();
    }
}
