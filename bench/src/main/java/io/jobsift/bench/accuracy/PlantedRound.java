package io.jobsift.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Plants one file of recipes into a folder of cases. */
final class PlantedRound {
    private PlantedRound() {}

    /** @param programs the recipes to run, or none for all */
    static Sample plant(Path file, List<String> programs, Path folder) throws IOException, InterruptedException {
        List<Recipe> recipes = Recipe.readAll(file).stream()
                .filter(recipe -> programs.isEmpty() || programs.contains(recipe.name()))
                .toList();
        List<String> absent = absentPackages(recipes);
        if (!absent.isEmpty()) {
            return new Sample.Lacking("Some programs are missing. Install them with:\n"
                    + "  apt-get install --no-install-recommends " + String.join(" ", absent));
        }
        String functions = Files.readString(file.resolveSibling("inputs.sh"));
        CaseFolder cases = new CaseFolder(Files.createDirectories(folder));
        for (Recipe recipe : recipes) {
            for (Planting planting : plant(recipe, functions)) {
                cases.write(planting);
                if (planting instanceof Planting.Dropped dropped) {
                    System.err.println("Dropped " + dropped.name() + ". " + dropped.reason());
                }
            }
        }
        return new Sample.Whole(cases.read());
    }

    private static List<Planting> plant(Recipe recipe, String functions) throws IOException, InterruptedException {
        try {
            return Planter.plant(recipe, functions);
        } catch (IOException e) {
            throw new IOException("The recipe " + recipe.name() + " could not be planted. " + e.getMessage(), e);
        }
    }

    private static List<String> absentPackages(List<Recipe> recipes) throws IOException {
        Process query = new ProcessBuilder("dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\\n")
                .redirectError(Redirect.INHERIT)
                .start();
        List<String> known =
                new String(query.getInputStream().readAllBytes(), UTF_8).lines().toList();
        return recipes.stream()
                .flatMap(recipe -> recipe.debian().stream())
                .distinct()
                .filter(name -> !known.contains(name + " installed"))
                .toList();
    }
}
