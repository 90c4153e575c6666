package io.jobsift.bench.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.Json;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads labels that point into public repositories, and takes each job's files out of a clone. */
final class PublicLabels {
    /** Deep enough for a bare clone, a work tree's {@code .git}, and either of them one folder down. */
    private static final int CLONE_DEPTH = 3;

    private final Path clones;

    private record Pointer(String repo, String commit, List<String> files) {}

    /** @param clones has each repository's clone under OWNER+NAME */
    PublicLabels(Path clones) {
        this.clones = clones;
    }

    /** Gives every job or none, since a score over a part of the labels would mislead. */
    Sample read(Path labels, Path copies) throws IOException, InterruptedException {
        List<Job> jobs = new ArrayList<>();
        SortedSet<String> absent = new TreeSet<>();
        for (String line : Files.readAllLines(labels)) {
            if (line.isBlank()) {
                continue;
            }
            Pointer pointer = Json.read(line.getBytes(UTF_8), Pointer.class);
            Path folder = copies.resolve(Integer.toString(jobs.size()));
            List<Path> files = new ArrayList<>();
            for (String file : pointer.files()) {
                Path copy = folder.resolve(file).normalize();
                if (!copy.startsWith(folder)) {
                    throw new IOException(labels + " names a file outside its repository: " + file);
                }
                if (!extract(pointer, file, copy)) {
                    absent.add(pointer.repo() + " at " + pointer.commit());
                }
                files.add(copy);
            }
            String name = pointer.repo() + ":" + pointer.files().get(0);
            jobs.add(new Job(name, files, Json.read(line.getBytes(UTF_8), Label.class)));
        }
        if (absent.isEmpty()) {
            return new Sample.Whole(jobs);
        }
        return new Sample.Lacking("These repositories, or these commits of them, are missing from " + clones
                + ". Clone each into a folder OWNER+NAME there.\n  " + String.join("\n  ", absent));
    }

    private boolean extract(Pointer pointer, String file, Path copy) throws IOException, InterruptedException {
        Optional<Path> clone = gitFolder(pointer.repo());
        if (clone.isEmpty()) {
            return false;
        }
        Files.createDirectories(copy.getParent());
        Process git = new ProcessBuilder(
                        "git", "--git-dir", clone.get().toString(), "cat-file", "blob", pointer.commit() + ":" + file)
                .redirectOutput(copy.toFile())
                .redirectError(Redirect.DISCARD)
                .start();
        return git.waitFor() == 0;
    }

    private Optional<Path> gitFolder(String repository) throws IOException {
        Path folder = clones.resolve(repository.replace('/', '+'));
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        try (Stream<Path> paths = Files.walk(folder, CLONE_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> Files.isRegularFile(path.resolve("HEAD")))
                    .min(Comparator.comparingInt(Path::getNameCount));
        }
    }
}
