package io.jobsift.stack.settings;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.rules.RuleFile;
import io.jobsift.config.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Loads a site's own rule files. */
public final class RuleFolders {
    private RuleFolders() {}

    public static Engine engine(List<Path> folders) {
        if (folders.isEmpty()) {
            return Engine.builtIn();
        }
        List<RuleFile> files = new ArrayList<>();
        folders.forEach(folder -> files.addAll(read(folder)));
        return Engine.withSiteRules(files);
    }

    /** The YAML files of a folder in the order of their names, or one file. */
    public static List<RuleFile> read(Path folder) {
        try {
            List<RuleFile> files = new ArrayList<>();
            for (Path file : Files.isRegularFile(folder) ? List.of(folder) : yamlFiles(folder)) {
                files.add(RuleFile.of(file.toString(), Files.readAllBytes(file)));
            }
            if (files.isEmpty()) {
                throw new UserError("There are no rule files (*.yaml) in " + folder + ".");
            }
            return files;
        } catch (IOException e) {
            throw UserError.cannotRead(folder, e);
        }
    }

    private static List<Path> yamlFiles(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(file ->
                            file.toString().endsWith(".yaml") || file.toString().endsWith(".yml"))
                    .sorted()
                    .toList();
        }
    }
}
