package io.jobsift.analysis.rules;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.jobsift.config.yaml.YamlError;
import io.jobsift.config.yaml.YamlReader;
import io.jobsift.config.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Typed reading of one mapping of a rule file. Whatever is wrong is refused with its file and line. */
final class YamlFields {
    private static final int LONGEST_PATTERN = 2000;
    private static final int LARGEST_REPEAT_PRODUCT = 20_000;

    private final String file;
    private final int line;
    private final Map<String, YamlValue> fields;

    private YamlFields(String file, YamlValue node, List<String> known) {
        if (!(node instanceof YamlValue.Mapping mapping)) {
            throw new YamlError(file, node.line(), "expected fields such as \"" + known.get(0) + ":\"");
        }
        this.file = file;
        line = node.line();
        fields = mapping.byName(file);
        for (String name : fields.keySet()) {
            if (!known.contains(name)) {
                throw refusal(name, "\"" + name + "\" is not a field; the fields are " + String.join(", ", known));
            }
        }
    }

    /** A file that is only a list holds rules. */
    static YamlFields of(RuleFile file, List<String> known) {
        YamlValue root = YamlReader.read(file.name(), file.text())
                .orElseThrow(() -> new YamlError(file.name(), 1, "the file is empty"));
        YamlValue whole = root instanceof YamlValue.Sequence
                ? new YamlValue.Mapping(1, List.of(new YamlValue.Pair(1, "rules", root)))
                : root;
        return new YamlFields(file.name(), whole, known);
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(fields.get(name))
                .map(value -> textOf(name, value))
                .filter(text -> !text.isEmpty());
    }

    String required(String name) {
        return text(name).orElseThrow(() -> missing(name));
    }

    Optional<Boolean> flag(String name) {
        return matching(name, "true|false", "true or false").map(Boolean::valueOf);
    }

    Optional<Integer> count(String name) {
        return matching(name, "\\d{1,4}", "a number from 0 to 9999").map(Integer::valueOf);
    }

    private Optional<String> matching(String name, String form, String wanted) {
        Optional<String> text = text(name);
        if (text.isPresent() && !text.get().matches(form)) {
            throw refusal(name, "\"" + name + "\" is " + wanted);
        }
        return text;
    }

    Optional<String> pattern(String name) {
        Optional<String> pattern = text(name);
        pattern.ifPresent(text -> checkPattern(name, text));
        return pattern;
    }

    <E extends Enum<E>> Optional<E> choice(String name, List<E> choices) {
        return text(name).map(text -> choose(name, text, choices));
    }

    <E extends Enum<E>> List<E> choices(String name, List<E> choices) {
        return texts(name).stream().map(text -> choose(name, text, choices)).toList();
    }

    List<String> texts(String name) {
        return items(name).stream().map(item -> textOf(name, item)).toList();
    }

    List<YamlFields> mappings(String name, List<String> known) {
        return items(name).stream()
                .map(item -> new YamlFields(file, item, known))
                .toList();
    }

    YamlError missing(String name) {
        return refusal(name, "\"" + name + "\" is missing");
    }

    YamlError refusal(String name, String reason) {
        return new YamlError(
                file, Optional.ofNullable(fields.get(name)).map(YamlValue::line).orElse(line), reason);
    }

    private List<YamlValue> items(String name) {
        YamlValue value = fields.get(name);
        if (value == null) {
            return List.of();
        }
        return value instanceof YamlValue.Sequence list ? list.items() : List.of(value);
    }

    private String textOf(String name, YamlValue value) {
        if (value instanceof YamlValue.Scalar scalar) {
            return scalar.isNull() ? "" : scalar.text();
        }
        throw new YamlError(file, value.line(), "\"" + name + "\" must be text; put it in quotes");
    }

    private <E extends Enum<E>> E choose(String name, String text, List<E> choices) {
        List<String> labels = choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        if (!labels.contains(text)) {
            throw refusal(name, "\"" + text + "\" is no " + name + "; use one of " + String.join(", ", labels));
        }
        return choices.get(labels.indexOf(text));
    }

    private void checkPattern(String name, String pattern) {
        if (pattern.length() > LONGEST_PATTERN || size(pattern) > LARGEST_REPEAT_PRODUCT) {
            throw refusal(
                    name,
                    "the pattern is too large: at most " + LONGEST_PATTERN + " characters, and "
                            + LARGEST_REPEAT_PRODUCT + " with its {n} repeats written out");
        }
        try {
            if (Pattern.compile(pattern).matcher("").find()) {
                throw refusal(name, "the pattern matches empty text");
            }
        } catch (PatternSyntaxException e) {
            throw refusal(
                    name,
                    "not an RE2 pattern (no lookaround or backreferences): " + e.getDescription() + " in "
                            + e.getPattern());
        }
    }

    /** Asked before the pattern is compiled, since compiling writes its repeats out. */
    private static double size(String pattern) {
        try {
            return PatternParser.parse(pattern).size();
        } catch (IndexOutOfBoundsException invalid) {
            // Compiling it says what is wrong.
            return 0;
        }
    }
}
