package io.jobsift.bench.learn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** A Debian mirror, and the folder that keeps what was downloaded from it. */
record Mirror(String address, Path cache) {
    private static final String INDEX = "dists/bookworm/main/source/Sources.xz";
    private static final long LARGEST_FILE = 1_000_000;
    private static final Pattern CODE =
            Pattern.compile("(?i)\\.(?:c|cc|cpp|cxx|h|hpp|f|f90|for|pl|pm|py|java|r|sh|go|rs)$");
    private static final Pattern NO_PRODUCT = Pattern.compile("(?i)/(?:tests?|testsuite|examples?|docs?)/");

    List<SourcePackage> packages() throws IOException {
        try (InputStream index = unpacked(INDEX)) {
            return SourcePackage.ofJobs(new String(index.readAllBytes(), ISO_8859_1));
        }
    }

    /** @throws FileNotFoundException if the mirror lacks the package */
    Set<Message> messagesOf(SourcePackage source) throws IOException {
        Set<Message> messages = new LinkedHashSet<>();
        try (TarArchiveInputStream tar = new TarArchiveInputStream(unpacked(source.archive()))) {
            for (TarArchiveEntry file = tar.getNextEntry(); file != null; file = tar.getNextEntry()) {
                if (file.getSize() <= LARGEST_FILE
                        && CODE.matcher(file.getName()).find()
                        && !NO_PRODUCT.matcher(file.getName()).find()) {
                    messages.addAll(SourceCode.messages(new String(tar.readAllBytes(), ISO_8859_1)));
                }
            }
        }
        return messages;
    }

    private InputStream unpacked(String path) throws IOException {
        Path kept = Files.createDirectories(cache).resolve(path.substring(path.lastIndexOf('/') + 1));
        if (!Files.exists(kept)) {
            Path part = Path.of(kept + ".part");
            try (InputStream download = URI.create(address + "/" + path).toURL().openStream()) {
                Files.copy(download, part, StandardCopyOption.REPLACE_EXISTING);
            }
            Files.move(part, kept);
        }
        InputStream packed = new BufferedInputStream(Files.newInputStream(kept));
        // Like gzip itself, the JDK's reader allows bytes after the end, which some archives have.
        return path.endsWith(".gz")
                ? new GZIPInputStream(packed)
                : new CompressorStreamFactory(true).createCompressorInputStream(packed);
    }
}
