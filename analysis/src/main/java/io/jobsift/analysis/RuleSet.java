package io.jobsift.analysis;

import io.jobsift.schemas.Ids;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules in force, indexed by the text that they require. */
final class RuleSet {
    private final String version;
    private final List<CompiledRule> rules;
    private final List<CheckRule> checks;
    private final Map<String, Rule> byId = new HashMap<>();
    private final LiteralIndex index = new LiteralIndex();
    private final BitSet onEveryLine = new BitSet();

    RuleSet(String version, List<CompiledRule> rules, List<CheckRule> checks) {
        this.version = version;
        this.rules = List.copyOf(rules);
        this.checks = List.copyOf(checks);
        for (int i = 0; i < rules.size(); i++) {
            byId.put(rules.get(i).rule().id(), rules.get(i).rule());
            for (List<RequiredText.AnyOf> alternative : rules.get(i).required()) {
                if (alternative.isEmpty()) {
                    onEveryLine.set(i);
                } else {
                    for (String literal : alternative.get(0).literals()) {
                        index.add(literal, i);
                    }
                }
            }
        }
    }

    /** These rules as the files change them. */
    RuleSet with(List<RuleFile> files) {
        RuleBook book = new RuleBook(rules(), checks, files);
        Map<String, List<List<RequiredText.AnyOf>>> known = new HashMap<>();
        rules.forEach(rule -> known.put(rule.rule().match(), rule.required()));
        List<CompiledRule> compiled = book.rules().stream()
                .map(rule -> new CompiledRule(rule, known.computeIfAbsent(rule.match(), RequiredText::of)))
                .toList();
        return new RuleSet(
                Ids.of(version, files.stream().map(RuleFile::text).toList()).substring(0, 12), compiled, book.checks());
    }

    String version() {
        return version;
    }

    List<CompiledRule> compiled() {
        return rules;
    }

    List<Rule> rules() {
        return rules.stream().map(CompiledRule::rule).toList();
    }

    List<CheckRule> checks() {
        return checks;
    }

    @Nullable
    Rule rule(String id) {
        return byId.get(id);
    }

    /** The rules that may match a message with this template. */
    List<CompiledRule> candidates(String template, String lowerCase) {
        BitSet found = (BitSet) onEveryLine.clone();
        index.find(lowerCase, found);
        List<CompiledRule> candidates = new ArrayList<>(0);
        for (int i = found.nextSetBit(0); i >= 0; i = found.nextSetBit(i + 1)) {
            if (rules.get(i).mayMatch(template, lowerCase)) {
                candidates.add(rules.get(i));
            }
        }
        return candidates;
    }
}
