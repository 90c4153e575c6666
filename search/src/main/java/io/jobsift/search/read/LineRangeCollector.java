package io.jobsift.search.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.search.client.StoredBlock;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Cuts a range of lines out of one source's blocks, which come by offset and may overlap or leave gaps. */
final class LineRangeCollector {
    static final int LONGEST_LINE = 4096;

    private final long first;
    private final long last;
    private final List<LogLine> lines = new ArrayList<>();
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private long position;
    private long number;
    private boolean cut;

    LineRangeCollector(long first, long last, long position) {
        this.first = first;
        this.last = last;
        this.position = position;
    }

    long position() {
        return position;
    }

    boolean wantsMore() {
        return number <= last;
    }

    void add(StoredBlock block) {
        if (block.offset() > position && text.size() > 0) {
            cut = true;
            endLine();
        }
        if (block.offset() >= position) {
            number = block.firstLine();
        }
        byte[] bytes = block.bytes();
        for (long i = Math.max(0, position - block.offset()); i < bytes.length && wantsMore(); i++) {
            take(bytes[(int) i]);
        }
        position = Math.max(position, block.end());
    }

    private void take(byte next) {
        if (next == '\n') {
            endLine();
            number++;
        } else if (number >= first) {
            cut = text.size() == LONGEST_LINE;
            if (!cut) {
                text.write(next);
            }
        }
    }

    private void endLine() {
        if (number >= first) {
            lines.add(new LogLine(number, text.toString(UTF_8), cut));
        }
        text.reset();
        cut = false;
    }

    List<LogLine> finish() {
        if (text.size() > 0) {
            endLine();
        }
        return List.copyOf(lines);
    }
}
