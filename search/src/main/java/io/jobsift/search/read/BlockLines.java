package io.jobsift.search.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.analysis.text.LineCutter;
import io.jobsift.search.client.StoredBlock;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Makes numbered text of one source's blocks, which come by offset and may overlap or leave gaps. It cuts and decodes
 * them as the pipeline did, so its numbers are those of findings and events.
 */
final class BlockLines {
    /** The bytes that tell a source's encoding. */
    static final int HEAD = 4;

    /** Stands in for the head of a source that is known to be UTF-8. */
    private static final byte[] PLAIN_HEAD = "    ".getBytes(UTF_8);

    interface Sink {
        /** A line is one part, unless it has carriage returns or is very long. Colour codes are gone. */
        void part(long number, String text, LineCutter.End end);

        /** The line stops here without its line feed. {@code lost} says that bytes of it are not stored. */
        void broken(long number, boolean lost);
    }

    private final Sink sink;
    private final Supplier<byte[]> head;
    private LineCutter cutter = new LineCutter();
    private long position = -1;
    private long number;

    /** {@code head} gives the source's first bytes, and is asked only if a block in its middle may be UTF-16. */
    BlockLines(Sink sink, Supplier<byte[]> head) {
        this.sink = sink;
        this.head = head;
    }

    long position() {
        return position;
    }

    /** Of the line in which the next byte lies. */
    long number() {
        return number;
    }

    void add(StoredBlock block) {
        byte[] bytes = block.bytes();
        int from = (int) Math.min(bytes.length, Math.max(0, position - block.offset()));
        if (block.offset() > position) {
            end(true);
            from = startAt(block, bytes);
            number = block.firstLine();
        }
        cutter.read(bytes, from, bytes.length, this::part);
        position = Math.max(position, block.end());
    }

    /** Gives up the last line, if it has no line feed. */
    void end(boolean lost) {
        cutter.flush(this::part);
        sink.broken(number, lost);
    }

    /** Returns the index of the block's first whole character. */
    private int startAt(StoredBlock block, byte[] bytes) {
        cutter = new LineCutter();
        if (block.offset() == 0) {
            return 0;
        }
        boolean hasZeros = IntStream.range(0, bytes.length).anyMatch(i -> bytes[i] == 0);
        byte[] first = hasZeros ? head.get() : PLAIN_HEAD;
        LineCutter.Parts unseen = (_bytes, _from, _to, _layout, _end) -> {};
        cutter.read(first, 0, first.length, unseen);
        cutter.flush(unseen);
        return hasZeros ? (int) (block.offset() % 2) : 0;
    }

    private void part(byte[] bytes, int from, int to, long unusedLayout, LineCutter.End end) {
        sink.part(number, new String(bytes, from, to - from, UTF_8), end);
        if (end == LineCutter.End.LINE) {
            number++;
        }
    }
}
