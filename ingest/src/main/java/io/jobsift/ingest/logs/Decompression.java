package io.jobsift.ingest.logs;

import java.io.IOException;
import java.util.Optional;
import org.apache.commons.compress.compressors.CompressorInputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.jspecify.annotations.Nullable;

/** What a compressed file holds: each of its parts in turn, and then any text that was appended to it. */
final class Decompression extends BlockInput {
    /** Enough for the dictionary of {@code xz -9}. */
    private static final int MOST_KIB = 80 * 1024;

    private static final CompressorStreamFactory LIBRARY = new CompressorStreamFactory(false, MOST_KIB);

    private final PeekingInput packed;
    private @Nullable CompressorInputStream part;
    private @Nullable IOException damage;
    private boolean appended;

    Decompression(PeekingInput packed) {
        this.packed = packed;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (damage == null && !appended) {
            if (part == null) {
                openNextPart();
                continue;
            }
            long before = part.getBytesRead();
            try {
                int count = part.read(bytes, offset, length);
                if (count >= 0) {
                    return count;
                }
                close();
            } catch (IOException e) {
                damage = e;
                // The bytes just before the damage are a killed job's last words.
                if (part != null && part.getBytesRead() > before) {
                    return (int) (part.getBytesRead() - before);
                }
            }
        }
        if (damage != null) {
            throw damage;
        }
        return packed.read(bytes, offset, length);
    }

    private void openNextPart() throws IOException {
        packed.skipNuls();
        Head head = packed.head();
        Optional<String> compression = head.compression();
        if (compression.isPresent()) {
            part = LIBRARY.createCompressorInputStream(compression.get(), packed);
        } else if (head.isBinary()) {
            throw new IOException("binary data follows its compressed part");
        } else {
            appended = true;
        }
    }

    @Override
    public void close() throws IOException {
        if (part != null) {
            part.close();
            part = null;
        }
    }
}
