package io.jobsift.processors.message;

import io.jobsift.processors.runtime.Text;
import io.jobsift.schemas.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * How much of a source has arrived.
 *
 * @param read the offset of the next byte
 * @param claimed the greatest length that the shipper has spoken of
 * @param closed the greatest length at which it was closed, or -1
 * @param gaps in words, the first few
 * @param held some chunks waited in a spool, so the times of its lines are not those of the job
 */
public record Coverage(long read, long claimed, long closed, List<String> gaps, boolean held) {
    public static final Coverage NONE = new Coverage(0, 0, -1, List.of(), false);

    private static final int MOST_GAPS = 5;

    public boolean whole() {
        return closed == read && read >= claimed;
    }

    public Coverage readTo(long offset) {
        return new Coverage(offset, Math.max(claimed, offset), closed, gaps, held);
    }

    public Coverage claiming(long length) {
        return new Coverage(read, Math.max(claimed, length), closed, gaps, held);
    }

    public Coverage closedAt(long length) {
        return new Coverage(read, Math.max(claimed, length), Math.max(closed, length), gaps, held);
    }

    public Coverage wasHeld() {
        return new Coverage(read, claimed, closed, gaps, true);
    }

    public Coverage skipping(long offset, Source source, String reason) {
        List<String> all = new ArrayList<>(gaps);
        if (all.size() < MOST_GAPS) {
            all.add("%s of %s from offset %d: %s"
                    .formatted(Text.count(offset - read, "byte"), source.label(), read, Text.cut(reason, 300)));
        } else if (all.size() == MOST_GAPS) {
            all.add("further parts of " + source.label());
        }
        return new Coverage(offset, Math.max(claimed, offset), closed, all, held);
    }
}
