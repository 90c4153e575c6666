package io.jobsift.cli.common;

import io.jobsift.analysis.Engine;
import io.jobsift.config.settings.Keys;
import io.jobsift.stack.settings.RuleFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A site's own rules: those that its pipeline uses, unless others are named. */
public final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "DIR",
            description =
                    "A folder of rule files that add, override or mute rules. May be repeated. Default: process.rules.")
    private List<Path> folders = new ArrayList<>();

    @Mixin
    private ConfigOption config = new ConfigOption();

    public Engine engine() {
        return RuleFolders.engine(folders.isEmpty() ? config.read().list(Keys.RULES) : folders);
    }
}
