package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.LineKind;

/**
 * A message that the evidence keeps as it was printed, up to {@link TailWindow#LONGEST_TEXT} bytes.
 *
 * @param position see {@link SourceEvidence#position}
 * @param times how many lines with this template came in a row, of which this is the last
 */
public record WindowLine(long line, long position, long template, LineKind kind, String text, long times) {
    public WindowLine as(LineKind other) {
        return new WindowLine(line, position, template, other, text, times);
    }
}
