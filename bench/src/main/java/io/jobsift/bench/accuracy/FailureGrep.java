package io.jobsift.bench.accuracy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What people use without jobsift: {@code grep -iE} for seven words, anywhere in a job's files. */
final class FailureGrep {
    static final String WORDS = "error|fail|fatal|abort|killed|exception|traceback";

    private static final Pattern PATTERN = Pattern.compile(WORDS, Pattern.CASE_INSENSITIVE);

    private FailureGrep() {}

    static boolean flags(List<Path> files) throws IOException {
        for (Path file : files) {
            try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
                if (lines.anyMatch(PATTERN.asPredicate())) {
                    return true;
                }
            }
        }
        return false;
    }
}
