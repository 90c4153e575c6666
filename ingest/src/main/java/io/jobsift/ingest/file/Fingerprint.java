package io.jobsift.ingest.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Hashes of the bytes read so far. They tell whether a file still is the one that was read, where its inode, size and
 * first lines cannot.
 *
 * @param whole of all {@code length} bytes
 * @param tail of the last {@link #TAIL} bytes
 * @param heads of the first 16, 32, 64… bytes
 */
public record Fingerprint(long length, long whole, long tail, List<Long> heads) {
    public static final int TAIL = 1024;
    public static final Fingerprint EMPTY = new Fingerprint(0, 0, 0, List.of());

    private static final int FIRST_HEAD = 16;
    private static final int MOST_HEADS = 17;
    private static final int QUICK_HEAD = 4096;
    private static final int BLOCK = 64 * 1024;
    private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

    /** Of a file's first bytes; shorter if the file is. */
    public static Fingerprint of(OpenFile file, long length) throws IOException {
        return of(file.stream(), length);
    }

    /** Of a stream's first bytes; shorter if the stream is. */
    public static Fingerprint of(InputStream stream, long length) throws IOException {
        byte[] buffer = new byte[TAIL + (int) Math.min(BLOCK, length)];
        Fingerprint print = EMPTY;
        int count = 0;
        while (print.length < length) {
            int overlap = print.overlap();
            System.arraycopy(buffer, count - overlap, buffer, 0, overlap);
            count = overlap + stream.readNBytes(buffer, overlap, (int) Math.min(BLOCK, length - print.length));
            if (count == overlap) {
                break;
            }
            print = print.extend(buffer, count);
        }
        return print;
    }

    /** Whether the other is of these bytes, perhaps with some of the last ones left off. */
    public boolean beginsWith(Fingerprint other) {
        return other.length == length
                ? other.whole == whole
                : other.length < length
                        && !other.heads.isEmpty()
                        && heads.subList(0, other.heads.size()).equals(other.heads);
    }

    /** How many known bytes a read begins with, so that one read both proves the file and brings new bytes. */
    public int overlap() {
        return (int) Math.min(length, TAIL);
    }

    public boolean beginsWithTail(byte[] read, int count) {
        return count >= overlap() && hash(0, read, 0, overlap()) == tail;
    }

    /** After a read of {@code count} bytes that began with the overlap. */
    public Fingerprint extend(byte[] read, int count) {
        long total = length + count - overlap();
        long hash = whole;
        int from = overlap();
        List<Long> moreHeads = new ArrayList<>(heads);
        while (moreHeads.size() < MOST_HEADS && headLength(moreHeads.size()) <= total) {
            int to = overlap() + (int) (headLength(moreHeads.size()) - length);
            hash = hash(hash, read, from, to);
            moreHeads.add(hash);
            from = to;
        }
        long newTail = hash(0, read, Math.max(0, count - TAIL), count);
        return new Fingerprint(total, hash(hash, read, from, count), newTail, moreHeads);
    }

    /** Compares the first and last few kilobytes. */
    public boolean endsMatch(OpenFile file) throws IOException {
        byte[] last = new byte[overlap()];
        return beginsWithTail(last, file.read(length - last.length, last, last.length))
                && headMatches(file, QUICK_HEAD);
    }

    public boolean allMatches(OpenFile file) throws IOException {
        return endsMatch(file) && of(file, length).whole == whole;
    }

    /** Compares the longest head that is known and has at most {@code limit} bytes, if there is one. */
    public boolean headMatches(OpenFile file, long limit) throws IOException {
        int index = heads.size() - 1;
        while (index >= 0 && headLength(index) > limit) {
            index--;
        }
        return index < 0 || of(file, headLength(index)).whole == heads.get(index);
    }

    /** Whether the file is these bytes with some of the last ones left off. */
    public boolean beginsWith(OpenFile file) throws IOException {
        long size = file.size();
        return size >= FIRST_HEAD && size < length && headMatches(file, size);
    }

    private static long headLength(int index) {
        return (long) FIRST_HEAD << index;
    }

    private static long hash(long seed, byte[] bytes, int from, int to) {
        long hash = seed;
        for (int i = from; i < to; i++) {
            long sum = hash + (bytes[i] & 0xff) + 1;
            // Long.rotateLeft, which the quick compiler does not reduce to constant shifts.
            hash = (sum << 29 | sum >>> 35) * MULTIPLIER;
        }
        return hash;
    }
}
