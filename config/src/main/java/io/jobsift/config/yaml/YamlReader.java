package io.jobsift.config.yaml;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads one YAML document. Aliases are written out, within limits that keep a small file from growing huge. */
public final class YamlReader {
    private static final int DEEPEST = 8;
    private static final int MOST_VALUES = 500_000;

    private final String file;
    private int values;

    private YamlReader(String file) {
        this.file = file;
    }

    /** From UTF-8, or from UTF-16 with a byte order mark. */
    public static String decode(byte[] bytes) {
        boolean wide = bytes.length > 1 && (bytes[0] & 0xfe) == 0xfe && (bytes[1] & 0xfe) == 0xfe;
        String text = new String(bytes, wide ? UTF_16 : UTF_8);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Empty if the text holds only comments. {@code file} is the name that a {@link YamlError} gives. */
    public static Optional<YamlValue> read(String file, String text) {
        try {
            return Optional.ofNullable(new Yaml().compose(new StringReader(text)))
                    .map(root -> new YamlReader(file).value(root, 0));
        } catch (MarkedYAMLException e) {
            // Its full message quotes the line, which may hold a password.
            String context = e.getContext() == null ? "" : e.getContext() + ", ";
            throw new YamlError(
                    file, e.getProblemMark().getLine() + 1, "this is not YAML: " + context + e.getProblem() + ".");
        } catch (YAMLException e) {
            throw new YamlError(file, 1, "this is not YAML: " + e.getMessage() + ".");
        }
    }

    private YamlValue value(Node node, int depth) {
        if (depth > DEEPEST) {
            throw new YamlError(file, line(node), "this is nested more deeply than " + DEEPEST + " levels.");
        }
        if (++values > MOST_VALUES) {
            throw new YamlError(file, line(node), "the file holds more than " + MOST_VALUES + " values.");
        }
        if (node instanceof SequenceNode sequence) {
            return new YamlValue.Sequence(
                    line(node),
                    sequence.getValue().stream()
                            .map(item -> value(item, depth + 1))
                            .toList());
        }
        if (node instanceof MappingNode mapping) {
            return new YamlValue.Mapping(
                    line(node),
                    mapping.getValue().stream()
                            .map(pair -> pair(pair, depth + 1))
                            .toList());
        }
        return new YamlValue.Scalar(
                line(node), ((ScalarNode) node).getValue(), node.getTag().equals(Tag.NULL));
    }

    private YamlValue.Pair pair(NodeTuple pair, int depth) {
        if (pair.getKeyNode() instanceof ScalarNode name) {
            return new YamlValue.Pair(line(name), name.getValue(), value(pair.getValueNode(), depth));
        }
        throw new YamlError(file, line(pair.getKeyNode()), "a key must be a single value.");
    }

    private static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
