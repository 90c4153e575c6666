package io.jobsift.bench.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The programs that accuracy is measured on. */
public final class Programs {
    private Programs() {}

    /** The Debian packages that the recipes in a folder need. */
    public static Set<String> packages(Path folder) throws IOException {
        Set<String> packages = new HashSet<>();
        for (Round round : Round.in(folder, ".yaml", List.of())) {
            Recipe.readAll(round.file()).forEach(recipe -> packages.addAll(recipe.debian()));
        }
        return packages;
    }
}
