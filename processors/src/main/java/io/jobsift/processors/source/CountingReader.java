package io.jobsift.processors.source;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.processors.message.LineCount;
import io.jobsift.protocol.LogBlock;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A source's reader while it is in memory. It folds a flood of distinct lines before that floods Kafka too. */
final class CountingReader {
    private final SourceReader reader;
    private final Set<Long> templates = new HashSet<>();

    CountingReader(SourceReader reader) {
        this.reader = reader;
    }

    SourceReader reader() {
        return reader;
    }

    void startMinute() {
        reader.forgetVariants();
        templates.clear();
    }

    /** Reads the chunk from an offset in its source on, and returns that part for the stored log. */
    LogBlock read(ReceivedChunk arrival, Source source, long offset) {
        Shipment.Chunk chunk = arrival.chunk();
        byte[] bytes = offset == chunk.offset()
                ? chunk.bytes()
                : Arrays.copyOfRange(chunk.bytes(), (int) (offset - chunk.offset()), chunk.bytes().length);
        long before = reader.newlines();
        reader.read(bytes, 0, bytes.length, Instant.ofEpochMilli(arrival.written()));
        int newlines = (int) (reader.newlines() - before);
        return new LogBlock(
                chunk.job(), source, offset, before + 1, newlines, Instant.ofEpochMilli(arrival.time()), bytes);
    }

    List<LineCount> takeCounts() {
        List<LineCount> counts = new ArrayList<>();
        Tally first = null;
        long otherLines = 0;
        ProcessSet otherSpeakers = new ProcessSet();
        for (Tally tally : reader.takeTallies()) {
            if (templates.size() < LineCount.templateCap(tally.rule())) {
                templates.add(tally.templateId());
            }
            if (templates.contains(tally.templateId())) {
                counts.add(LineCount.of(tally));
            } else {
                first = first == null || tally.firstLine() < first.firstLine() ? tally : first;
                otherLines += tally.count();
                otherSpeakers.addAll(tally.speakers());
            }
        }
        if (first != null) {
            counts.add(new LineCount(
                    LineCount.OTHER_TEMPLATES,
                    Tally.OTHER_VARIANTS,
                    LineCount.OTHER_TEMPLATES_TEXT,
                    first.text(),
                    otherLines,
                    first.firstLine(),
                    otherSpeakers.toBytes(),
                    null,
                    null,
                    null));
        }
        return counts;
    }
}
