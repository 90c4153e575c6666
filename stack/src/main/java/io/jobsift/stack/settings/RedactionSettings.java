package io.jobsift.stack.settings;

import io.jobsift.config.UserError;
import io.jobsift.protocol.redact.Redactor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the patterns that a site or a user wants masked, besides the built-in forms. */
public final class RedactionSettings {
    private static final Path SITE_PATTERNS = Path.of("/etc/jobsift/redact.txt");

    private RedactionSettings() {}

    /** The site's file always counts. */
    public static Redactor redactor(List<String> patterns, List<Path> patternFiles) {
        List<String> all = new ArrayList<>(patterns);
        for (Path file : Stream.concat(Stream.of(SITE_PATTERNS).filter(Files::exists), patternFiles.stream())
                .toList()) {
            try {
                Files.readString(file)
                        .replace("\uFEFF", "")
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .forEach(all::add);
            } catch (IOException e) {
                throw UserError.cannotRead(file, e);
            }
        }
        try {
            return Redactor.withPatterns(all);
        } catch (IllegalArgumentException e) {
            throw new UserError(e.getMessage() + ".", e);
        }
    }
}
