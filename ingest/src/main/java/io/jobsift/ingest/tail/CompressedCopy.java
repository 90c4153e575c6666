package io.jobsift.ingest.tail;

import static java.util.Objects.requireNonNull;

import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.logs.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file that may hold a source's bytes because rotation compressed them. */
record CompressedCopy(FileAccess access, Path path) {
    /** Takes the text of the copy. */
    interface Reader {
        void read(InputStream text) throws IOException;
    }

    /** Whether its text begins with the known bytes, or is the beginning of them. */
    boolean matches(Fingerprint known) {
        List<Fingerprint> found = new ArrayList<>();
        try {
            read(text -> found.add(Fingerprint.of(text, known.length())));
        } catch (IOException notALog) {
            return false;
        }
        return found.stream().anyMatch(known::beginsWith);
    }

    /** Returns, in sentences, what could not be read. An archive is no copy, so its members are passed over. */
    List<String> read(Reader reader) throws IOException {
        String name = String.valueOf(path.getFileName());
        try (OpenFile file = access.open(path)) {
            return Unpacker.read(name, file.stream(), (member, text) -> {
                try {
                    if (member.equals(name)) {
                        reader.read(text);
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }
}
