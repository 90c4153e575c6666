package io.jobsift.analysis;

import io.jobsift.analysis.rules.Rule;
import io.jobsift.analysis.rules.RuleBook;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.config.yaml.YamlError;
import java.util.ArrayList;
import java.util.List;

/** Runs the examples that rules carry, through the same reader as any log. */
public final class RuleExamples {
    private RuleExamples() {}

    /** The rules that the files add or change. Throws {@link YamlError}. */
    public static List<Rule> rulesOf(List<RuleFile> files) {
        RuleBook book = new RuleBook(Engine.builtIn().rules(), List.of(), files);
        return book.rules().stream()
                .filter(rule -> book.changed().contains(rule.id()))
                .toList();
    }

    /** What is wrong with the rule's examples, in words. */
    public static List<String> failures(Engine engine, Rule rule) {
        List<String> failures = new ArrayList<>();
        if (rule.examples().isEmpty()) {
            failures.add(rule.id() + " has no example");
        }
        for (String example : rule.examples()) {
            List<String> ids = ids(engine, example);
            if (!ids.contains(rule.id())) {
                failures.add(
                        rule.id() + (ids.isEmpty() ? " does not match" : " yields to " + String.join(", ", ids) + " on")
                                + " its example: " + example);
            }
        }
        for (String counterexample : rule.counterexamples()) {
            if (ids(engine, counterexample).contains(rule.id())) {
                failures.add(rule.id() + " matches its counterexample: " + counterexample);
            }
        }
        return failures;
    }

    private static List<String> ids(Engine engine, String text) {
        return engine.explain(text).stream().map(Rule::id).toList();
    }
}
