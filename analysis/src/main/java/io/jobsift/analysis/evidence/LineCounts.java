package io.jobsift.analysis.evidence;

/**
 * How many lines of each kind a source has printed up to some place. The difference of two tells what lay between.
 *
 * @param content lines that show a program alive, the other three included
 */
public record LineCounts(long content, long progress, long rows, long openings) {
    public static final LineCounts NONE = new LineCounts(0, 0, 0, 0);

    public LineCounts since(LineCounts earlier) {
        return new LineCounts(
                content - earlier.content,
                progress - earlier.progress,
                rows - earlier.rows,
                openings - earlier.openings);
    }

    public LineCounts plus(LineCounts other) {
        return new LineCounts(
                content + other.content, progress + other.progress, rows + other.rows, openings + other.openings);
    }

    public long work() {
        return progress + rows;
    }
}
