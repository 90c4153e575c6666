package io.jobsift.stack.roles;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A log file that never takes more than twice its limit: when it is full it replaces its one predecessor. */
public final class RollingLog extends OutputStream {
    private static final long LIMIT = 16 << 20;

    private final Path file;
    private final long limit;
    private OutputStream output;
    private long size;

    public RollingLog(Path file) throws IOException {
        this(file, LIMIT);
    }

    public RollingLog(Path file, long limit) throws IOException {
        this.file = file;
        this.limit = limit;
        output = Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        size = Files.size(file);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        if (size + length > limit) {
            output.close();
            if (Files.exists(file)) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            }
            output = Files.newOutputStream(file);
            size = 0;
        }
        output.write(bytes, offset, length);
        size += length;
    }

    @Override
    public synchronized void close() throws IOException {
        output.close();
    }
}
