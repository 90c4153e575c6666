package io.jobsift.analysis.evidence;

import io.jobsift.analysis.detect.LineKind;

/**
 * A message that the evidence keeps as it was printed, up to {@link TailWindow#LONGEST_TEXT} bytes.
 *
 * @param position see {@link SourceEvidence#position}
 */
public record WindowLine(long line, long position, long template, LineKind kind, String text) {}
