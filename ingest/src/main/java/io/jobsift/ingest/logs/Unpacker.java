package io.jobsift.ingest.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.ingest.IoFailures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;

/**
 * Reads the logs in a file: itself, what it decompresses to, or those members of an archive that are named like logs.
 * Every byte of them reaches the sink, or a sentence says that it did not.
 */
public final class Unpacker {
    private static final int MOST_LAYERS = 8;

    private final Sink sink;
    private final List<String> missing = new ArrayList<>();
    private final Map<String, Integer> uses = new HashMap<>();

    /** Takes each log in turn. */
    public interface Sink {
        /**
         * @param name the file's name, followed for a member by a slash and its path; no two are equal
         * @param text never fails: it ends where the file is damaged
         */
        void accept(String name, InputStream text);
    }

    private static final class BinaryData extends IOException {
        private static final long serialVersionUID = 1;

        BinaryData() {
            super("it is not a log, since it holds binary data");
        }
    }

    private Unpacker(Sink sink) {
        this.sink = sink;
    }

    /** Returns, in sentences, what could not be read. Throws if nothing could, with a clause that says why. */
    public static List<String> read(String name, InputStream file, Sink sink) throws IOException {
        Unpacker unpacker = new Unpacker(sink);
        try {
            unpacker.unpack(name, new PeekingInput(file), 0);
        } catch (IOException e) {
            if (unpacker.uses.isEmpty()) {
                throw new IOException(reason(e), e);
            }
            unpacker.missEnd(name, e);
        }
        if (unpacker.uses.isEmpty() && unpacker.missing.isEmpty()) {
            throw new IOException("it holds no file that is named like a log (such as *.log, *.out or *.err)");
        }
        return unpacker.missing;
    }

    /** The sentence for a report's {@code missing}. */
    public static String notRead(String name, String reason) {
        return name + " could not be read: " + reason + ".";
    }

    /** Whether a regular file is compressed or an archive. */
    public static boolean isPacked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return isPacked(in);
        }
    }

    /** Likewise for a stream, of which it takes the first bytes. */
    public static boolean isPacked(InputStream file) throws IOException {
        return new PeekingInput(file).head().isPacked();
    }

    /** Whether a stream begins like a program, an image or data. It takes the first bytes. */
    public static boolean isBinary(InputStream file) throws IOException {
        Head head = new PeekingInput(file).head();
        return !head.isPacked() && head.isBinary();
    }

    /** Whether a regular file begins like a program, an image or data. */
    public static boolean isBinary(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return isBinary(in);
        }
    }

    private void unpack(String name, PeekingInput in, int layer) throws IOException {
        if (layer > MOST_LAYERS) {
            throw new IOException("it is packed in more than " + MOST_LAYERS + " layers");
        }
        Head head = in.head();
        if (head.isTar() || head.isZip()) {
            unpackArchives(name, in, layer);
        } else if (head.compression().isPresent()) {
            try (Decompression inner = new Decompression(in)) {
                unpack(name, new PeekingInput(inner), layer + 1);
            }
        } else if (head.isBinary()) {
            throw new BinaryData();
        } else {
            int use = uses.merge(name, 1, Integer::sum);
            sink.accept(use == 1 ? name : name + " (" + use + ")", new UpToDamage(name, in));
        }
    }

    /** Reading on to the end checks the compression's checksum, and finds what was appended. */
    private void unpackArchives(String name, PeekingInput in, int layer) throws IOException {
        for (Head head = in.head(); head.isTar() || head.isZip(); head = in.head()) {
            EndWatch whole = new EndWatch(in);
            try (ArchiveInputStream<?> archive = head.isTar()
                    ? new TarArchiveInputStream(whole, TarConstants.DEFAULT_RCDSIZE, UTF_8.name())
                    : new ZipArchiveInputStream(whole, UTF_8.name(), true, true)) {
                unpackMembers(name, archive, layer);
            }
            if (head.isTar() ? whole.reachedEnd() : !whole.sawZipEnd()) {
                throw new EOFException();
            }
            if (!in.skipNuls()) {
                return;
            }
        }
        unpack(name, in, layer + 1);
    }

    private void unpackMembers(String name, ArchiveInputStream<?> archive, int layer) throws IOException {
        Set<String> members = new HashSet<>();
        Map<String, String> links = new LinkedHashMap<>();
        for (ArchiveEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
            String member = normal(entry.getName());
            if (entry.isDirectory() || !LogNames.isLog(member)) {
                continue;
            }
            members.add(member);
            if (entry instanceof TarArchiveEntry link && (link.isLink() || link.isSymbolicLink())) {
                String from = link.isLink() ? "" : member.substring(0, member.lastIndexOf('/') + 1);
                links.put(member, normal(from + link.getLinkName()));
                continue;
            }
            try {
                unpack(name + "/" + member, new PeekingInput(archive), layer + 1);
            } catch (IOException e) {
                if (!(e instanceof BinaryData && LogNames.isSharedWithData(member))) {
                    missing.add(notRead(name + "/" + member, reason(e)));
                }
            }
        }
        links.forEach((link, target) -> {
            if (!members.contains(target)) {
                missing.add(
                        notRead(name + "/" + link, "it is a link to " + target + ", which is no log of the archive"));
            }
        });
    }

    private static String normal(String member) {
        return Path.of(member.replace('\0', ' ')).normalize().toString();
    }

    private void missEnd(String name, IOException failure) {
        missing.add(notRead("The end of " + name, reason(failure)));
    }

    private static String reason(IOException failure) {
        return failure instanceof EOFException ? "the packed file is cut short" : IoFailures.of(failure);
    }

    private final class UpToDamage extends BlockInput {
        private final String name;
        private InputStream in;

        UpToDamage(String name, InputStream in) {
            this.name = name;
            this.in = in;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            try {
                return in.read(bytes, offset, length);
            } catch (IOException e) {
                missEnd(name, e);
                in = InputStream.nullInputStream();
                return -1;
            }
        }
    }
}
