package io.jobsift.cli.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.jobsift.cli.common.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads the YAML file as text with line numbers, so that YAML's own guesses ({@code no}, {@code 010}) change nothing. */
final class ConfigurationFile {
    private static final int LARGEST = 1 << 20;
    private static final int DEEPEST = 3;
    private static final String VERSION = "1";

    private final Path file;
    private final Map<Key<?>, Entry> entries = new HashMap<>();

    private ConfigurationFile(Path file) {
        this.file = file;
    }

    static Map<Key<?>, Entry> read(Path file) {
        ConfigurationFile reader = new ConfigurationFile(file);
        Node root = reader.parse();
        if (root != null) {
            reader.section("", root);
        }
        return reader.entries;
    }

    private @Nullable Node parse() {
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(LARGEST + 1);
            if (bytes.length > LARGEST) {
                throw new UserError(file + " is over 1 MiB, which is too large for a configuration file.");
            }
            return new Yaml().compose(new StringReader(new String(bytes, UTF_8)));
        } catch (IOException e) {
            throw UserError.cannotRead(file, e);
        } catch (MarkedYAMLException e) {
            // Its full message quotes the line, which may hold a password.
            throw new UserError(
                    file + ":" + (e.getProblemMark().getLine() + 1) + ": this is not YAML: " + e.getProblem() + ".", e);
        } catch (YAMLException e) {
            throw new UserError(file + " is not YAML: " + e.getMessage() + ".", e);
        }
    }

    private void section(String prefix, Node node) {
        for (NodeTuple pair : pairs(prefix.isEmpty() ? "the file" : prefix.substring(0, prefix.length() - 1), node)) {
            String name = prefix + text("a key", pair.getKeyNode());
            Node value = pair.getValueNode();
            Optional<Key<?>> key = Keys.all().stream()
                    .filter(known -> known.name().equals(name))
                    .findFirst();
            if (key.isPresent()) {
                put(key.get(), pair.getKeyNode(), value);
            } else if (sections().anyMatch(name::equals)) {
                section(name + ".", value);
            } else if (name.equals("version")) {
                checkVersion(value);
            } else {
                throw unknown(name, pair.getKeyNode());
            }
        }
    }

    private void put(Key<?> key, Node name, Node value) {
        List<String> items;
        if (key.shape() == Key.Shape.TABLE) {
            items = pairs(key.name(), value).stream()
                    .map(pair -> text("a key", pair.getKeyNode()) + "=" + text("a property", pair.getValueNode()))
                    .toList();
        } else if (key.shape() == Key.Shape.RECORDS) {
            items = List.of(json(value, 0).toString());
        } else if (key.shape() == Key.Shape.LIST && value instanceof SequenceNode list) {
            items = list.getValue().stream()
                    .map(item -> text("an item of " + key.name(), item))
                    .toList();
        } else if (isEmpty(value)) {
            throw error(name, key.name() + " has no value. Give it one, or remove the line.");
        } else {
            items = List.of(text(key.name(), value));
        }
        Entry earlier = entries.put(key, new Entry(items, place(name)));
        if (earlier != null) {
            throw error(name, key.name() + " is already set at " + earlier.origin() + ". Remove one of the two.");
        }
    }

    private JsonNode json(Node node, int depth) {
        if (depth > DEEPEST) {
            throw error(node, "this is nested more deeply than any setting.");
        }
        if (node instanceof SequenceNode list) {
            ArrayNode array = JsonNodeFactory.instance.arrayNode();
            list.getValue().forEach(item -> array.add(json(item, depth + 1)));
            return array;
        }
        if (node instanceof MappingNode mapping) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            for (NodeTuple pair : mapping.getValue()) {
                String name = text("a key", pair.getKeyNode());
                if (object.replace(name, json(pair.getValueNode(), depth + 1)) != null) {
                    throw error(pair.getKeyNode(), name + " is given twice. Remove one of the two.");
                }
            }
            return object;
        }
        return JsonNodeFactory.instance.textNode(text("a value", node));
    }

    private void checkVersion(Node value) {
        if (!text("version", value).equals(VERSION)) {
            throw error(value, "this release reads only version " + VERSION + " of the configuration.");
        }
    }

    private List<NodeTuple> pairs(String what, Node node) {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue();
        }
        if (isEmpty(node)) {
            return List.of();
        }
        throw error(node, what + " must hold lines of the form \"key: value\".");
    }

    private String text(String what, Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error(node, what + " must be a single value.");
    }

    private static boolean isEmpty(Node node) {
        return node instanceof ScalarNode scalar && scalar.getValue().isEmpty();
    }

    private UserError unknown(String name, Node node) {
        List<String> names =
                Stream.concat(sections(), Keys.all().stream().map(Key::name)).toList();
        return error(node, "there is no setting " + name + ". " + Spelling.advice(name, names, siblings(name)));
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

    private UserError error(Node node, String message) {
        return new UserError(place(node) + ": " + message);
    }

    private String place(Node node) {
        return file + ":" + (node.getStartMark().getLine() + 1);
    }
}
