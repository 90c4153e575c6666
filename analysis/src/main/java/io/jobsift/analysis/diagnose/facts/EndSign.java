package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.evidence.SourceEvidence;

/**
 * Something near a source's end that says the job got there.
 *
 * @param strength see {@link Grades}
 * @param byProgram it is not one of the lines that a script prints whatever happened
 * @param usual the source had such words before, and then went on
 */
public record EndSign(
        SourceEvidence source, long line, long position, String text, int strength, boolean byProgram, boolean usual) {}
