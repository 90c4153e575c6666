package io.jobsift.ingest.logs;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is defined by how it reads a block. */
abstract class BlockInput extends InputStream {
    @Override
    public abstract int read(byte[] bytes, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
