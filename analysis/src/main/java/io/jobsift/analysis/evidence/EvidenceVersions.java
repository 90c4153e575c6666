package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.LineKind;
import io.jobsift.schemas.FormatException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings stored evidence up to today's version. */
final class EvidenceVersions {
    private EvidenceVersions() {}

    /** Throws {@link FormatException} for what is not evidence. */
    static SourceEvidence current(@Nullable SourceEvidence stored) {
        if (stored == null || stored.version < 1 || stored.version > SourceEvidence.VERSION) {
            throw new FormatException("Not a source's evidence of version 1 to " + SourceEvidence.VERSION);
        }
        if (stored.version == 1) {
            fromVersion1(stored);
        }
        return stored;
    }

    /** Version 1 kept one last line, took every ordinary line for content, and counted work only up to two lines. */
    private static void fromVersion1(SourceEvidence stored) {
        stored.version = SourceEvidence.VERSION;
        stored.content = stored.ordinary;
        Occurrence last = stored.lastWords;
        if (last != null) {
            stored.tail = TailWindow.of(
                    List.of(new WindowLine(last.line(), last.position(), 0, LineKind.CONTENT, last.text(), 1)));
            stored.lastWords = null;
        }
        for (Hit hit : stored.hits) {
            hit.counts = new LineCounts(hit.lastOrdinal, Math.max(0, stored.work - hit.workAfter), 0, 0);
            hit.times = hit.count;
        }
    }
}
