package io.jobsift.analysis.rules;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.jobsift.analysis.text.SearchedText;
import io.jobsift.analysis.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A rule that can match. Its patterns are compiled on first use, since most never run. */
public final class CompiledRule {
    private static final int LONGEST_GROUP = 200;
    private static final int LONGEST_VALUES = 8192;

    private final Rule rule;
    private final List<List<RequiredText.AnyOf>> required;
    private volatile @Nullable List<PatternTree> alternatives;
    private volatile @Nullable Patterns patterns;

    private record Patterns(Pattern match, @Nullable Pattern unless) {}

    public CompiledRule(Rule rule, List<List<RequiredText.AnyOf>> required) {
        this.rule = rule;
        this.required = required;
    }

    public Rule rule() {
        return rule;
    }

    public List<List<RequiredText.AnyOf>> required() {
        return required;
    }

    /** False if no message with this template can match. */
    public boolean mayMatch(String template, SearchedText lowerCase) {
        for (int i = 0; i < required.size(); i++) {
            if (hasAll(required.get(i), lowerCase)
                    && TemplateProbe.mayMatch(alternatives().get(i), template)) {
                return true;
            }
        }
        return false;
    }

    private List<PatternTree> alternatives() {
        List<PatternTree> parsed = alternatives;
        if (parsed == null) {
            parsed = PatternParser.parse(rule.match()).alternatives();
            alternatives = parsed;
        }
        return parsed;
    }

    private static boolean hasAll(List<RequiredText.AnyOf> texts, SearchedText lowerCase) {
        for (int i = 0; i < texts.size(); i++) {
            if (!texts.get(i).isIn(lowerCase)) {
                return false;
            }
        }
        return true;
    }

    @Nullable
    public Match match(String message) {
        Patterns compiled = patterns();
        Matcher matcher = compiled.match().matcher(message);
        if (!matcher.find()
                || (compiled.unless() != null
                        && compiled.unless().matcher(message).find())) {
            return null;
        }
        Map<String, String> groups = new TreeMap<>();
        for (Map.Entry<String, Integer> group : compiled.match().namedGroups().entrySet()) {
            String value = matcher.group(group.getValue());
            if (value != null) {
                String name = group.getKey();
                name = Character.isDigit(name.charAt(name.length() - 1)) ? name.substring(0, name.length() - 1) : name;
                groups.put(name, Texts.cut(value, name.equals("values") ? LONGEST_VALUES : LONGEST_GROUP));
            }
        }
        return new Match(rule, matcher.start(), matcher.end(), groups);
    }

    private Patterns patterns() {
        Patterns compiled = patterns;
        if (compiled == null) {
            String unless = rule.unless();
            compiled = new Patterns(Pattern.compile(rule.match()), unless == null ? null : Pattern.compile(unless));
            patterns = compiled;
        }
        return compiled;
    }
}
