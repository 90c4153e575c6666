package io.jobsift.cli.common;

import io.jobsift.analysis.Engine;
import io.jobsift.stack.settings.RuleFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** A site's own rules. */
public final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "DIR",
            description = "A folder of rule files that add, override or mute rules. May be repeated.")
    private List<Path> folders = new ArrayList<>();

    public Engine engine() {
        return RuleFolders.engine(folders);
    }
}
