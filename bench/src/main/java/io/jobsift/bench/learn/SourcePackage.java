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
    private static final long LARGEST_ARCHIVE = 20_000_000;
    private static final Pattern SCIENTIFIC = Pattern.compile("(?m)^ \\S+ deb (?:science|math|electronics) "
            + "|^Maintainer: .*(?:debian-med|debian-science|debian-astro|debichem|pkg-grass)");
    private static final Pattern BINARY = Pattern.compile("(?m)^ (\\S+) deb ");
    private static final Pattern FOLDER = Pattern.compile("(?m)^Directory: (\\S+)");
    private static final Pattern ARCHIVE =
            Pattern.compile("(?m)^ \\S+ (\\d+) ([^/\\s]+\\.orig\\.tar\\.(?:gz|xz|bz2))$");

    /** The scientific packages in the text of a {@code Sources} index, but for the largest, which are mostly data. */
    static List<SourcePackage> scientific(String index) {
        return Pattern.compile("\n\n")
                .splitAsStream(index)
                .filter(entry -> SCIENTIFIC.matcher(entry).find())
                .flatMap(entry -> of(entry).stream())
                .toList();
    }

    private static Optional<SourcePackage> of(String entry) {
        Matcher folder = FOLDER.matcher(entry);
        Matcher archive = ARCHIVE.matcher(entry);
        if (!folder.find() || !archive.find() || Long.parseLong(archive.group(1)) > LARGEST_ARCHIVE) {
            return Optional.empty();
        }
        List<String> binaries =
                BINARY.matcher(entry).results().map(binary -> binary.group(1)).toList();
        return Optional.of(new SourcePackage(binaries, folder.group(1) + "/" + archive.group(2)));
    }
}
