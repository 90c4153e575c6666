package io.jobsift.analysis.rules;

import io.jobsift.analysis.text.SearchedText;
import io.jobsift.schemas.Ids;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules in force, indexed by the text that they require. */
public final class RuleSet {
    private final String version;
    private final List<CompiledRule> rules;
    private final List<CheckRule> checks;
    private final Index index;

    /**
     * What finds a rule's place in the list without a look at the other rules.
     *
     * @param idHashes the hash code of each rule's id
     * @param detected the rules that have a detector
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Index(int[] idHashes, int[] detected, LiteralIndex literals, BitSet onEveryLine) {
        static Index of(List<CompiledRule> rules) {
            List<LiteralIndex.Literal> literals = new ArrayList<>();
            BitSet onEveryLine = new BitSet();
            for (int i = 0; i < rules.size(); i++) {
                for (List<RequiredText.AnyOf> alternative : rules.get(i).required()) {
                    if (alternative.isEmpty()) {
                        onEveryLine.set(i);
                    } else {
                        for (String literal : alternative.get(0).literals()) {
                            literals.add(new LiteralIndex.Literal(literal, i));
                        }
                    }
                }
            }
            int[] idHashes =
                    rules.stream().mapToInt(rule -> rule.rule().id().hashCode()).toArray();
            int[] detected = IntStream.range(0, rules.size())
                    .filter(i -> rules.get(i).rule().detector() != Detector.PATTERN)
                    .toArray();
            return new Index(idHashes, detected, LiteralIndex.of(literals), onEveryLine);
        }
    }

    public RuleSet(String version, List<CompiledRule> rules, List<CheckRule> checks) {
        this(version, List.copyOf(rules), checks, Index.of(rules));
    }

    public RuleSet(String version, List<CompiledRule> rules, List<CheckRule> checks, Index index) {
        this.version = version;
        this.rules = rules;
        this.checks = List.copyOf(checks);
        this.index = index;
    }

    /** These rules as the files change them. */
    public RuleSet with(List<RuleFile> files) {
        RuleBook book = new RuleBook(rules(), checks, files);
        Map<String, List<List<RequiredText.AnyOf>>> known = new HashMap<>();
        rules.forEach(rule -> known.put(rule.rule().match(), rule.required()));
        List<CompiledRule> compiled = book.rules().stream()
                .map(rule -> new CompiledRule(
                        rule,
                        rule.detector().usesPattern()
                                ? known.computeIfAbsent(rule.match(), RequiredText::of)
                                : List.of()))
                .toList();
        return new RuleSet(
                Ids.of(version, files.stream().map(RuleFile::text).toList()).substring(0, 12), compiled, book.checks());
    }

    public String version() {
        return version;
    }

    public List<CompiledRule> compiled() {
        return rules;
    }

    Index index() {
        return index;
    }

    public List<Rule> rules() {
        return rules.stream().map(CompiledRule::rule).toList();
    }

    public List<CheckRule> checks() {
        return checks;
    }

    @Nullable
    public Rule rule(String id) {
        CompiledRule found = compiled(id);
        return found == null ? null : found.rule();
    }

    /** Whether the rule with an id is in force and matches a message. */
    public boolean matches(String id, String message) {
        CompiledRule found = compiled(id);
        return found != null && found.match(message) != null;
    }

    private @Nullable CompiledRule compiled(String id) {
        int[] hashes = index.idHashes();
        int hash = id.hashCode();
        for (int i = 0; i < hashes.length; i++) {
            if (hashes[i] == hash && rules.get(i).rule().id().equals(id)) {
                return rules.get(i);
            }
        }
        return null;
    }

    /** The rule that a detector's lines count under: the last to name it, so that a site's comes first. */
    public @Nullable Rule rule(Detector detector) {
        int[] detected = index.detected();
        for (int i = detected.length - 1; i >= 0; i--) {
            Rule rule = rules.get(detected[i]).rule();
            if (rule.detector() == detector) {
                return rule;
            }
        }
        return null;
    }

    /** The rules that may match a message with this template and level. */
    public List<CompiledRule> candidates(String template, SearchedText lowerCase, Level level) {
        BitSet found = new BitSet(rules.size());
        found.or(index.onEveryLine());
        index.literals().find(lowerCase.text(), found);
        List<CompiledRule> candidates = new ArrayList<>(0);
        for (int i = found.nextSetBit(0); i >= 0; i = found.nextSetBit(i + 1)) {
            CompiledRule rule = rules.get(i);
            if (rule.rule().levels().contains(level) && rule.mayMatch(template, lowerCase)) {
                candidates.add(rule);
            }
        }
        return candidates;
    }
}
