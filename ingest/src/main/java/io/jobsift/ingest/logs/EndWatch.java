package io.jobsift.ingest.logs;

import java.io.IOException;
import java.io.InputStream;

/**
 * Tells whether an archive was whole, since the library takes one that is cut between two members for whole. A tar's
 * closing records stop its reader before the end of the stream, and a zip closes with a signature.
 */
final class EndWatch extends BlockInput {
    private static final int ZIP_END = 0x504b0506;

    private final InputStream in;
    private int lastFour;
    private boolean sawZipEnd;
    private boolean reachedEnd;

    EndWatch(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        reachedEnd |= count < 0;
        for (int i = offset; i < offset + count; i++) {
            lastFour = (lastFour << 8) | Byte.toUnsignedInt(bytes[i]);
            sawZipEnd |= lastFour == ZIP_END;
        }
        return count;
    }

    boolean sawZipEnd() {
        return sawZipEnd;
    }

    boolean reachedEnd() {
        return reachedEnd;
    }
}
