package io.jobsift.analysis.rules;

import io.jobsift.config.yaml.YamlReader;

/** A rule file, already read. */
public record RuleFile(String name, String text) {

    public static RuleFile of(String name, byte[] bytes) {
        return new RuleFile(name, YamlReader.decode(bytes));
    }
}
