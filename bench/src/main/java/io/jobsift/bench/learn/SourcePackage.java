package io.jobsift.bench.learn;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of Debian's source packages.
 *
 * @param binaries the packages that are built from it
 * @param archive where its authors' code lies on a mirror
 */
record SourcePackage(List<String> binaries, String archive) {
    private static final long LARGEST_SCIENTIFIC = 20_000_000;
    private static final Pattern SCIENTIFIC = Pattern.compile("(?m)^ \\S+ deb (?:science|math|electronics) "
            + "|^Maintainer: .*(?:debian-med|debian-science|debian-astro|debichem|pkg-grass)");
    private static final long LARGEST_TOOL = 5_000_000;
    private static final Pattern TOOL = Pattern.compile(
            "(?m)^ \\S+ deb (?:gnu-r|utils|text|graphics|sound|video|database|interpreters|tex|devel) ");
    private static final Pattern BINARY = Pattern.compile("(?m)^ (\\S+) deb ");
    private static final Pattern FOLDER = Pattern.compile("(?m)^Directory: (\\S+)");
    private static final Pattern ARCHIVE =
            Pattern.compile("(?m)^ \\S+ (\\d+) ([^/\\s]+\\.orig\\.tar\\.(?:gz|xz|bz2))$");

    /** The scientific packages and the tools in the text of a {@code Sources} index, but for the largest. */
    static List<SourcePackage> ofJobs(String index) {
        return Pattern.compile("\n\n")
                .splitAsStream(index)
                .flatMap(entry -> of(entry).stream())
                .toList();
    }

    private static Optional<SourcePackage> of(String entry) {
        Matcher folder = FOLDER.matcher(entry);
        Matcher archive = ARCHIVE.matcher(entry);
        if (!folder.find() || !archive.find() || Long.parseLong(archive.group(1)) > largest(entry)) {
            return Optional.empty();
        }
        List<String> binaries =
                BINARY.matcher(entry).results().map(binary -> binary.group(1)).toList();
        return Optional.of(new SourcePackage(binaries, folder.group(1) + "/" + archive.group(2)));
    }

    private static long largest(String entry) {
        if (SCIENTIFIC.matcher(entry).find()) {
            return LARGEST_SCIENTIFIC;
        }
        return TOOL.matcher(entry).find() ? LARGEST_TOOL : 0;
    }
}
