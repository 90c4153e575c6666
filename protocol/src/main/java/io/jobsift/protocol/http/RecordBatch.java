package io.jobsift.protocol.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.FormatException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The body of a request to ship: a version byte, then each record's topic, key and value, each after its length. */
public final class RecordBatch {
    public static final String CONTENT_TYPE = "application/vnd.jobsift.records";
    public static final int MOST_RECORDS = 5_000;

    private static final byte VERSION = 1;

    private RecordBatch() {}

    /** As many bodies of up to so many bytes as it takes to carry the records, in their order. */
    public static List<byte[]> encode(List<SpoolRecord> records, int mostBytes) {
        List<byte[]> bodies = new ArrayList<>();
        List<byte[]> fields = new ArrayList<>();
        int size = 1;
        for (SpoolRecord record : records) {
            List<byte[]> more =
                    List.of(record.topic().getBytes(UTF_8), record.key().getBytes(UTF_8), record.value());
            int added = more.stream()
                    .mapToInt(field -> Integer.BYTES + field.length)
                    .sum();
            if (!fields.isEmpty() && (size + added > mostBytes || fields.size() == MOST_RECORDS * more.size())) {
                bodies.add(body(fields, size));
                fields.clear();
                size = 1;
            }
            fields.addAll(more);
            size += added;
        }
        if (!fields.isEmpty()) {
            bodies.add(body(fields, size));
        }
        return bodies;
    }

    /** Throws {@link FormatException} for anything but a whole batch. */
    public static List<SpoolRecord> decode(byte[] body) {
        ByteBuffer buffer = ByteBuffer.wrap(body);
        if (!buffer.hasRemaining() || buffer.get() != VERSION) {
            throw new FormatException("The body is no batch of version " + VERSION + ", which this server reads");
        }
        List<SpoolRecord> records = new ArrayList<>();
        while (buffer.hasRemaining()) {
            if (records.size() == MOST_RECORDS) {
                throw new FormatException("A batch holds at most " + MOST_RECORDS + " records");
            }
            records.add(
                    new SpoolRecord(new String(field(buffer), UTF_8), new String(field(buffer), UTF_8), field(buffer)));
        }
        return records;
    }

    private static byte[] body(List<byte[]> fields, int size) {
        ByteBuffer body = ByteBuffer.allocate(size).put(VERSION);
        fields.forEach(field -> body.putInt(field.length).put(field));
        return body.array();
    }

    private static byte[] field(ByteBuffer buffer) {
        int length = buffer.remaining() < Integer.BYTES ? -1 : buffer.getInt();
        if (length < 0 || length > buffer.remaining()) {
            throw new FormatException("The batch ends in the middle of a record");
        }
        byte[] field = new byte[length];
        buffer.get(field);
        return field;
    }
}
