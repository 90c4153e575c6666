package io.jobsift.processors.source;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.processors.message.LineCount;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes a reader's tallies as counts. It folds a flood of distinct lines before that floods Kafka too. */
final class CountingReader {
    /** About what a reader takes of the heap before it has read anything, and then for each template. */
    private static final int BASE_BYTES = 8 * 1024;

    private static final int BYTES_PER_TEMPLATE = 500;
    private static final int MOST_TEMPLATE_BYTES = 4 << 20;

    private final SourceReader reader;
    private final int snapshotBytes;
    private final Set<Long> templates = new HashSet<>();
    private int mostTemplates;
    private long linesTaken;

    CountingReader(SourceReader reader, int snapshotBytes) {
        this.reader = reader;
        this.snapshotBytes = snapshotBytes;
        this.linesTaken = reader.newlines();
    }

    SourceReader reader() {
        return reader;
    }

    void startMinute() {
        reader.forgetVariants();
        templates.clear();
    }

    /** An estimate, in which each line that has not been taken yet may have had a new template. */
    long heapBytes() {
        long known = mostTemplates + reader.newlines() - linesTaken;
        return BASE_BYTES + 2L * snapshotBytes + Math.min(MOST_TEMPLATE_BYTES, known * BYTES_PER_TEMPLATE);
    }

    Taken take() {
        List<Tally> tallies = reader.takeTallies();
        List<LineCount> counts = new ArrayList<>();
        Tally first = null;
        long otherLines = 0;
        ProcessSet otherProcesses = new ProcessSet();
        for (Tally tally : tallies) {
            if (templates.size() < LineCount.templateCap(tally.rule())) {
                templates.add(tally.templateId());
            }
            if (templates.contains(tally.templateId())) {
                counts.add(LineCount.of(tally));
            } else {
                first = first == null || tally.firstLine() < first.firstLine() ? tally : first;
                otherLines += tally.count();
                otherProcesses.addAll(tally.speakers());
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
                    otherProcesses.toBytes(),
                    null,
                    null,
                    null));
        }
        mostTemplates = Math.max(mostTemplates, templates.size());
        linesTaken = reader.newlines();
        return new Taken(counts, rounds(tallies));
    }

    private static int rounds(List<Tally> tallies) {
        return tallies.stream()
                .max(Comparator.comparingLong(Tally::lastLine))
                .map(last -> (int) tallies.stream()
                        .filter(tally -> tally.templateId() == last.templateId())
                        .count())
                .orElse(0);
    }

    /** {@code rounds} is the number of variants in which the last line occurred. */
    record Taken(List<LineCount> counts, int rounds) {}
}
