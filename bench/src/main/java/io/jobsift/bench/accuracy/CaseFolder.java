package io.jobsift.bench.accuracy;

import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Labelled jobs on disk: a folder for each, with its output files and {@code expect.json}. */
record CaseFolder(Path path) {
    static final String LOG = "job.log";

    private static final String LABEL = "expect.json";
    private static final Set<String> NOT_OUTPUT = Set.of(LABEL, "baseline.log");

    /** A dropped run leaves only its log, for the recipe's author to read. */
    void write(Planting planting) throws IOException {
        if (planting instanceof Planting.Labelled labelled) {
            Path folder = Files.createDirectories(path.resolve("planted-" + planting.name()));
            Files.write(folder.resolve(LOG), planting.log());
            Files.writeString(folder.resolve(LABEL), Json.text(labelled.label()) + "\n");
        } else {
            Path folder = Files.createDirectories(path.resolve("dropped"));
            Files.write(folder.resolve(planting.name() + ".log"), planting.log());
        }
    }

    List<Job> read() throws IOException {
        List<Job> jobs = new ArrayList<>();
        for (Path folder : list(path)) {
            if (Files.exists(folder.resolve(LABEL))) {
                List<Path> files = list(folder).stream()
                        .filter(file -> !NOT_OUTPUT.contains(file.getFileName().toString()))
                        .toList();
                Label label = Json.mapper().readValue(folder.resolve(LABEL).toFile(), Label.class);
                jobs.add(new Job(folder.getFileName().toString(), files, label));
            }
        }
        return jobs;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
