package io.jobsift.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.jobsift.schemas.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of one folder on the class path. Javalin's own handler needs a folder entry, which the WebJar lacks. */
final class Assets {
    private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*\\.(css|js|svg)");
    private static final Map<String, String> TYPES =
            Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private final String folder;
    private final Map<String, Asset> found = new ConcurrentHashMap<>();

    Assets(String folder) {
        this.folder = folder;
    }

    /** Browsers ask again each time, so that an upgrade never leaves them with an old script. */
    void serve(Context context) {
        Asset asset = found.computeIfAbsent(context.pathParam("name"), this::load);
        context.header("Cache-Control", "no-cache")
                .header("ETag", asset.tag())
                .contentType(asset.type() + "; charset=utf-8");
        if (asset.tag().equals(context.header("If-None-Match"))) {
            context.status(HttpStatus.NOT_MODIFIED);
        } else {
            context.result(asset.text().getBytes(UTF_8));
        }
    }

    private Asset load(String name) {
        Matcher parts = NAME.matcher(name);
        try (InputStream file = parts.matches() ? Assets.class.getResourceAsStream(folder + name) : null) {
            if (file == null) {
                throw new NotFoundResponse();
            }
            String text = new String(file.readAllBytes(), UTF_8);
            return new Asset(text, requireNonNull(TYPES.get(parts.group(1))), "W/\"" + Ids.of(text) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Asset(String text, String type, String tag) {}
}
