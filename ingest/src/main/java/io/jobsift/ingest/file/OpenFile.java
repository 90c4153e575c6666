package io.jobsift.ingest.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;

/** A file that is open for reading, and its key. */
public record OpenFile(SeekableByteChannel channel, String key) implements AutoCloseable {
    /** Reads {@code length} bytes, or fewer at the end of the file. */
    public int read(long position, byte[] into, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(into, 0, length);
        channel.position(position);
        int count = 1;
        while (buffer.hasRemaining() && count > 0) {
            count = channel.read(buffer);
        }
        return buffer.position();
    }

    /** Its bytes from the start. Closing the stream closes the file. */
    public InputStream stream() throws IOException {
        return Channels.newInputStream(channel.position(0));
    }

    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
