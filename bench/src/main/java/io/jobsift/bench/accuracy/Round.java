package io.jobsift.bench.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** One file of recipes or of labels. Rounds are numbered from 1, without gaps. */
record Round(String name, Path file) {
    /** @param numbers the rounds wanted, or none for all */
    static List<Round> in(Path folder, String suffix, List<Integer> numbers) throws IOException {
        List<Round> rounds = IntStream.iterate(
                        1,
                        number -> Files.exists(numbered(number, folder, suffix).file()),
                        number -> number + 1)
                .filter(number -> numbers.isEmpty() || numbers.contains(number))
                .mapToObj(number -> numbered(number, folder, suffix))
                .toList();
        if (rounds.isEmpty()) {
            throw new IOException(folder + " has no such round.");
        }
        return rounds;
    }

    private static Round numbered(int number, Path folder, String suffix) {
        String name = "round-" + number;
        return new Round(name, folder.resolve(name + suffix));
    }
}
