package io.jobsift.ingest.logs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** The first bytes of a stream, which tell its format whatever its name says. */
final class Head {
    private static final int FEWEST_ODD_BYTES = 8;
    private static final List<String> BINARY_STARTS = List.of(
            "\u007fELF",
            "\u00ce\u00fa\u00ed\u00fe",
            "\u00cf\u00fa\u00ed\u00fe",
            "BC\u00c0\u00de",
            "\u0089PNG",
            "\u0089HDF",
            "%PDF-",
            "\u0093NUMPY",
            "CDF\u0001",
            "CDF\u0002",
            "7z\u00bc\u00af",
            "Rar!\u001a");

    private final byte[] bytes;

    Head(byte[] bytes) {
        this.bytes = bytes;
    }

    boolean isEmpty() {
        return bytes.length == 0;
    }

    /** The library's name for the compression. Bare deflate is left out, since text may begin like it. */
    Optional<String> compression() {
        try {
            return Optional.of(CompressorStreamFactory.detect(new ByteArrayInputStream(bytes)))
                    .filter(name -> !name.equals(CompressorStreamFactory.DEFLATE));
        } catch (CompressorException none) {
            return Optional.empty();
        }
    }

    boolean isTar() {
        return TarArchiveInputStream.matches(bytes, bytes.length);
    }

    boolean isZip() {
        return ZipArchiveInputStream.matches(bytes, bytes.length);
    }

    boolean isPacked() {
        return isTar() || isZip() || compression().isPresent();
    }

    /** Whether it begins like a program, an image or data. NULs do not count: logs and UTF-16 have them. */
    boolean isBinary() {
        String text = new String(bytes, ISO_8859_1);
        if (text.startsWith("\u00ff\u00fe") || text.startsWith("\u00fe\u00ff")) {
            return false;
        }
        long odd = text.chars()
                .filter(c -> c > 0 && c < ' ' && (c < 7 || c > '\r') && c != 0x1b)
                .count();
        return BINARY_STARTS.stream().anyMatch(text::startsWith)
                || (odd >= FEWEST_ODD_BYTES && odd * 25 > text.length());
    }
}
