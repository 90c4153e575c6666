package io.jobsift.server.api;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One operation of the API.
 *
 * @param path below {@link Api#PREFIX}
 * @param parameters all that its query string may hold
 */
record Route(HandlerType method, String path, List<String> parameters, Action action) {
    interface Action {
        void answer(Call call) throws IOException, InterruptedException;
    }

    static Route get(String path, List<String> parameters, Action action) {
        return new Route(HandlerType.GET, path, parameters, action);
    }

    /** For a route whose answer is one JSON value. */
    static Route json(String path, List<String> parameters, Function<Call, Object> answer) {
        return get(path, parameters, call -> call.reply(answer.apply(call)));
    }

    static List<String> with(List<String> parameters, String... more) {
        return Stream.concat(parameters.stream(), Stream.of(more)).toList();
    }
}
