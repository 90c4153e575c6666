package io.jobsift.config.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.jobsift.config.UserError;
import io.jobsift.config.yaml.YamlError;
import io.jobsift.config.yaml.YamlReader;
import io.jobsift.config.yaml.YamlValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the settings in a configuration file, and refuses what is none. */
final class ConfigurationFile {
    private static final int LARGEST = 1 << 20;

    private static final String VERSION = "1";

    private final Path file;
    private final Map<Key<?>, GivenValue> entries = new HashMap<>();

    private ConfigurationFile(Path file) {
        this.file = file;
    }

    static Map<Key<?>, GivenValue> read(Path file) {
        ConfigurationFile reader = new ConfigurationFile(file);
        YamlReader.read(file.toString(), contents(file)).ifPresent(root -> reader.section("", root));
        return reader.entries;
    }

    private static String contents(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) {
                throw new UserError(file + " is over 1 MiB, which is too large for a configuration file.");
            }
            return YamlReader.decode(bytes);
        } catch (IOException e) {
            throw UserError.cannotRead(file, e);
        }
    }

    private void section(String prefix, YamlValue node) {
        for (YamlValue.Pair pair :
                pairs(prefix.isEmpty() ? "the file" : prefix.substring(0, prefix.length() - 1), node)) {
            String name = prefix + pair.name();
            YamlValue value = pair.value();
            Optional<Key<?>> key = Keys.all().stream()
                    .filter(known -> known.name().equals(name))
                    .findFirst();
            if (key.isPresent()) {
                put(key.get(), pair.line(), value);
            } else if (sections().anyMatch(name::equals)) {
                section(name + ".", value);
            } else if (name.equals("version")) {
                checkVersion(value);
            } else {
                throw unknown(name, pair.line());
            }
        }
    }

    private void put(Key<?> key, int line, YamlValue value) {
        List<String> items;
        if (key.shape() == Key.Shape.TABLE) {
            items = pairs(key.name(), value).stream()
                    .map(pair -> pair.name() + "=" + text("a property", pair.value()))
                    .toList();
        } else if (key.shape() == Key.Shape.RECORDS) {
            items = List.of(json(value).toString());
        } else if (key.shape() == Key.Shape.LIST && value instanceof YamlValue.Sequence list) {
            items = list.items().stream()
                    .map(item -> text("an item of " + key.name(), item))
                    .toList();
        } else if (isEmpty(value)) {
            throw error(line, key.name() + " has no value. Give it one, or remove the line.");
        } else {
            items = List.of(text(key.name(), value));
        }
        GivenValue earlier = entries.put(key, new GivenValue(items, file + ":" + line));
        if (earlier != null) {
            throw error(line, key.name() + " is already set at " + earlier.origin() + ". Remove one of the two.");
        }
    }

    private JsonNode json(YamlValue value) {
        if (value instanceof YamlValue.Sequence list) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(list.items().stream().map(this::json).toList());
        }
        if (value instanceof YamlValue.Mapping mapping) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            mapping.byName(file.toString()).forEach((name, field) -> object.set(name, json(field)));
            return object;
        }
        return JsonNodeFactory.instance.textNode(text("a value", value));
    }

    private void checkVersion(YamlValue value) {
        if (!text("version", value).equals(VERSION)) {
            throw error(value.line(), "this release reads only version " + VERSION + " of the configuration.");
        }
    }

    private List<YamlValue.Pair> pairs(String what, YamlValue node) {
        if (node instanceof YamlValue.Mapping mapping) {
            return mapping.pairs();
        }
        if (isEmpty(node)) {
            return List.of();
        }
        throw error(node.line(), what + " must hold lines of the form \"key: value\".");
    }

    private String text(String what, YamlValue node) {
        if (node instanceof YamlValue.Scalar scalar) {
            return scalar.text();
        }
        throw error(node.line(), what + " must be a single value.");
    }

    private static boolean isEmpty(YamlValue node) {
        return node instanceof YamlValue.Scalar scalar && scalar.text().isEmpty();
    }

    private UserError unknown(String name, int line) {
        List<String> names =
                Stream.concat(sections(), Keys.all().stream().map(Key::name)).toList();
        return error(line, "there is no setting " + name + ". " + Spelling.advice(name, names, siblings(name)));
    }

    private static List<String> siblings(String name) {
        String section = name.substring(0, name.indexOf('.') + 1);
        List<String> keys = Keys.all().stream()
                .map(Key::name)
                .filter(key -> key.startsWith(section))
                .toList();
        return section.isEmpty() || keys.isEmpty() ? sections().toList() : keys;
    }

    private static Stream<String> sections() {
        return Keys.all().stream()
                .map(key -> key.name().substring(0, key.name().indexOf('.')))
                .distinct();
    }

    private YamlError error(int line, String message) {
        return new YamlError(file.toString(), line, message);
    }
}
