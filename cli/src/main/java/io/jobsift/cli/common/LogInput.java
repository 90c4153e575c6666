package io.jobsift.cli.common;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Opens logs as people keep them: plain, gzip or Zstandard, whatever their names say. */
public final class LogInput {
    private static final int BUFFER = 1 << 16;
    private static final int LOOKED_AT = 4096;
    private static final String GZIP = "\u001f\u008b";
    private static final String ZSTANDARD = "(\u00b5/\u00fd";
    private static final int FEWEST_ODD_BYTES = 8;
    private static final List<String> BINARY_STARTS = List.of(
            "\u007fELF",
            "\u0089PNG",
            "\u0089HDF",
            "%PDF-",
            "PK\u0003\u0004",
            "\u00fd7zXZ",
            "BZh91AY",
            "\u0093NUMPY",
            "CDF\u0001",
            "CDF\u0002");

    private LogInput() {}

    /** The file's bytes, unpacked. */
    public static InputStream open(Path file) throws IOException {
        return unpacked(Files.newInputStream(file));
    }

    /** Whether a regular file is gzip or Zstandard. */
    public static boolean isPacked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String magic = new String(in.readNBytes(4), ISO_8859_1);
            return magic.startsWith(GZIP) || magic.equals(ZSTANDARD);
        }
    }

    /** Whether a regular file, unpacked, begins like a program, an image or data. */
    public static boolean isBinary(Path file) throws IOException {
        try (InputStream in = open(file)) {
            return isBinary(in);
        }
    }

    /** The result supports {@link InputStream#mark}. */
    public static InputStream unpacked(InputStream raw) throws IOException {
        InputStream in = new BufferedInputStream(new Ready(raw, 1), BUFFER);
        try {
            String magic = new String(peek(in, 4), ISO_8859_1);
            if (magic.startsWith(GZIP)) {
                return new BufferedInputStream(new Ready(new GZIPInputStream(in, BUFFER), 0), BUFFER);
            }
            return magic.equals(ZSTANDARD) ? new BufferedInputStream(new Ready(Zstandard.unpack(in), 0), BUFFER) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** Whether the stream begins like a program, an image or data. NULs do not count: logs and UTF-16 have them. */
    static boolean isBinary(InputStream in) throws IOException {
        String head = new String(peek(in, LOOKED_AT), ISO_8859_1);
        if (head.startsWith("\u00ff\u00fe") || head.startsWith("\u00fe\u00ff")) {
            return false;
        }
        long odd = head.chars()
                .filter(c -> c > 0 && c < ' ' && (c < 7 || c > '\r') && c != 0x1b)
                .count();
        return BINARY_STARTS.stream().anyMatch(head::startsWith)
                || (odd >= FEWEST_ODD_BYTES && odd * 25 > head.length());
    }

    private static byte[] peek(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] head = new byte[length];
        int read = 0;
        try {
            for (int more = 0; more >= 0 && read < length; more = in.read(head, read, length - read)) {
                read += more;
            }
        } catch (EOFException cutShort) {
            // What came before the cut is still worth reading; the reader meets the cut again.
            if (read == 0) {
                throw cutShort;
            }
        }
        in.reset();
        return Arrays.copyOf(head, read);
    }

    /** Apart, so that its native library is loaded only for such a file. */
    private static final class Zstandard {
        private Zstandard() {}

        static InputStream unpack(InputStream in) throws IOException {
            return new ZstdInputStreamNoFinalizer(in);
        }
    }

    /**
     * Gives a fixed answer to how many bytes are ready. Below gzip it is 1, or gzip may stop at the end of a member.
     * Above it is 0, or a buffer would read on and lose what it holds when it meets the damage in a file.
     */
    private static final class Ready extends FilterInputStream {
        private final int answer;

        private Ready(InputStream in, int answer) {
            super(in);
            this.answer = answer;
        }

        @Override
        public int available() {
            return answer;
        }
    }
}
