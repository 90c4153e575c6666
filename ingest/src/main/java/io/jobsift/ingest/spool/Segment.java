package io.jobsift.ingest.spool;

import io.jobsift.protocol.SpoolRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entries that are sent and then deleted together. They are in a file, or in memory when the disk fails. */
final class Segment {
    private final @Nullable Path file;
    private final @Nullable OutputStream out;
    private final List<SpoolRecord> held = new ArrayList<>();
    private long size;
    private int records;

    private Segment(@Nullable Path file, @Nullable OutputStream out) {
        this.file = file;
        this.out = out;
    }

    static Segment onDisk(Path file) throws IOException {
        return new Segment(file, SegmentFile.create(file));
    }

    static Segment inMemory() {
        return new Segment(null, null);
    }

    boolean isInMemory() {
        return file == null;
    }

    long size() {
        return size;
    }

    int records() {
        return records;
    }

    /** Null unless a file has all of its records. */
    @Nullable
    Path wholeFile() {
        return held.isEmpty() ? file : null;
    }

    /** What the file does not take stays in memory behind the rest, and the result is false. */
    boolean add(SpoolRecord entry) {
        records++;
        size += entry.key().length() + entry.value().length;
        if (out != null && write(out, entry)) {
            return true;
        }
        held.add(entry);
        return out == null;
    }

    private static boolean write(OutputStream out, SpoolRecord entry) {
        try {
            out.write(SegmentFile.encode(entry));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    void seal() throws IOException {
        if (out != null) {
            out.close();
        }
    }

    List<SpoolRecord> entries() throws IOException {
        List<SpoolRecord> entries = file == null || Files.notExists(file) ? new ArrayList<>() : SegmentFile.read(file);
        entries.addAll(held);
        return entries;
    }

    void delete() throws IOException {
        if (file != null) {
            Files.deleteIfExists(file);
        }
    }
}
