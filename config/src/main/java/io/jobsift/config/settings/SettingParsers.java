package io.jobsift.config.settings;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parsers of settings. Each refuses with the words for what it takes. */
public final class SettingParsers {

    private static final Pattern ADDRESS = Pattern.compile("(?:[\\w.-]+|\\[[0-9A-Fa-f:.]+]):(\\d{1,5})");

    private static final int HIGHEST_PORT = 65_535;

    private SettingParsers() {}

    public static int port(String text) {
        return number(text, 0, HIGHEST_PORT);
    }

    /** {@code HOST:PORT}, or several with commas between. */
    public static String addresses(String text) {
        List<String> addresses =
                Stream.of(text.split(",", -1)).map(String::strip).toList();
        for (String address : addresses) {
            Matcher matcher = ADDRESS.matcher(address);
            if (!matcher.matches() || Integer.parseInt(matcher.group(1)) > HIGHEST_PORT) {
                throw new IllegalArgumentException("HOST:PORT, such as k1:9092");
            }
        }
        return String.join(",", addresses);
    }

    public static URI url(String text) {
        String expected = "a URL that starts with http:// or https://";
        try {
            URI url = new URI(text);
            if (url.getHost() == null || !("http".equals(url.getScheme()) || "https".equals(url.getScheme()))) {
                throw new IllegalArgumentException(expected);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(expected, e);
        }
    }

    static int count(String text) {
        return number(text, 1, 10_000);
    }

    static boolean flag(String text) {
        return oneOf("true", "false").apply(text).equals("true");
    }

    static Function<String, String> oneOf(String... choices) {
        return text -> {
            if (!List.of(choices).contains(text)) {
                throw new IllegalArgumentException("one of " + String.join(", ", choices));
            }
            return text;
        };
    }

    /** A relative path would mean another file to each command, since they run in different folders. */
    static Path path(String text) {
        if (!text.startsWith("/") || text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("an absolute path");
        }
        return Path.of(text);
    }

    static Map<String, String> table(List<String> items) {
        Map<String, String> table = new TreeMap<>();
        for (String item : items) {
            int equals = item.indexOf('=');
            if (equals < 1) {
                throw new IllegalArgumentException("pairs such as name=value");
            }
            table.put(item.substring(0, equals), item.substring(equals + 1));
        }
        return table;
    }

    private static int number(String text, int least, int most) {
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (number < least || number > most) {
            throw new IllegalArgumentException("a whole number from " + least + " to " + most);
        }
        return number;
    }
}
