package io.jobsift.ingest.spool;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.FormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The format of a spool's files: {@code JSPL}, a version byte, and entries. An entry is its body's length and CRC-32C,
 * then the body: topic and key as {@link DataOutputStream#writeUTF}, and the value.
 */
final class SegmentFile {
    private static final String SUFFIX = ".segment";
    private static final byte[] HEADER = {'J', 'S', 'P', 'L', 1};
    private static final int PREAMBLE = 2 * Integer.BYTES;

    private SegmentFile() {}

    static Path name(Path folder, long number) {
        return folder.resolve(String.format(Locale.ROOT, "%012d%s", number, SUFFIX));
    }

    /** Oldest first. */
    static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
    }

    static OutputStream create(Path file) throws IOException {
        OutputStream out = new FileOutputStream(file.toFile());
        try {
            out.write(HEADER);
            return out;
        } catch (IOException e) {
            out.close();
            Files.deleteIfExists(file);
            throw e;
        }
    }

    static byte[] encode(SpoolRecord entry) throws IOException {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(names);
        data.writeUTF(entry.topic());
        data.writeUTF(entry.key());
        int length = names.size() + entry.value().length;
        ByteBuffer bytes = ByteBuffer.allocate(PREAMBLE + length).putInt(length).putInt(0);
        bytes.put(names.toByteArray()).put(entry.value());
        return bytes.putInt(Integer.BYTES, checksum(bytes.array(), PREAMBLE, length))
                .array();
    }

    /**
     * The entries before the first torn or damaged one. Chunks carry offsets, so the pipeline reports what that leaves
     * out. Throws {@link FormatException} for a later release's file.
     */
    static List<SpoolRecord> read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        List<SpoolRecord> entries = new ArrayList<>();
        int magic = HEADER.length - 1;
        if (bytes.length < HEADER.length || !Arrays.equals(bytes, 0, magic, HEADER, 0, magic)) {
            return entries;
        }
        if (bytes[magic] != HEADER[magic]) {
            throw new FormatException(file + " has spool version " + bytes[magic] + ", which a later release sends.");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes).position(HEADER.length);
        while (buffer.remaining() >= PREAMBLE) {
            int length = buffer.getInt();
            int checksum = buffer.getInt();
            if (length <= 0 || length > buffer.remaining() || checksum != checksum(bytes, buffer.position(), length)) {
                break;
            }
            DataInputStream body = new DataInputStream(new ByteArrayInputStream(bytes, buffer.position(), length));
            String topic = body.readUTF();
            String key = body.readUTF();
            byte[] value = new byte[body.available()];
            body.readFully(value);
            entries.add(new SpoolRecord(topic, key, value));
            buffer.position(buffer.position() + length);
        }
        return entries;
    }

    private static int checksum(byte[] bytes, int offset, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }
}
