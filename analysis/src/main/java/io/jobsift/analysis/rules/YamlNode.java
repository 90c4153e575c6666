package io.jobsift.analysis.rules;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A YAML value that knows its line, so that a refusal can point at it. */
sealed interface YamlNode {
    int DEEPEST = 8;

    int line();

    record Text(int line, String value) implements YamlNode {}

    record Items(int line, List<YamlNode> items) implements YamlNode {}

    record Fields(int line, Map<String, YamlNode> fields) implements YamlNode {}

    static YamlNode parse(RuleFile file) {
        try (JsonParser parser = new YAMLFactory().createParser(file.text())) {
            if (parser.nextToken() == null) {
                throw new RuleFileException(file.name(), 1, "the file is empty");
            }
            YamlNode root = read(file, parser, 0);
            if (parser.nextToken() != null) {
                throw new RuleFileException(file.name(), lineOf(parser), "a file holds one YAML document");
            }
            return root;
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            String reason = e.getOriginalMessage()
                    .lines()
                    .filter(part -> !part.startsWith(" "))
                    .collect(Collectors.joining(": "));
            throw new RuleFileException(file.name(), Math.max(line, 1), "not valid YAML: " + reason);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static YamlNode read(RuleFile file, JsonParser parser, int depth) throws IOException {
        int line = lineOf(parser);
        if (depth > DEEPEST) {
            throw new RuleFileException(file.name(), line, "it is nested too deeply for a rule file");
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<YamlNode> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(file, parser, depth + 1));
            }
            return new Items(line, items);
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, YamlNode> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String name = parser.currentName();
                parser.nextToken();
                if (fields.put(name, read(file, parser, depth + 1)) != null) {
                    throw new RuleFileException(file.name(), lineOf(parser), "\"" + name + "\" is given twice");
                }
            }
            return new Fields(line, fields);
        }
        if (parser instanceof com.fasterxml.jackson.dataformat.yaml.YAMLParser yaml && yaml.isCurrentAlias()) {
            throw new RuleFileException(file.name(), line, "YAML aliases are not read; write the value out");
        }
        return new Text(line, parser.currentToken() == JsonToken.VALUE_NULL ? "" : parser.getText());
    }

    private static int lineOf(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }
}
