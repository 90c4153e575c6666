package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.evidence.SourceEvidence;
import java.util.regex.Pattern;

/** Which of a job's streams a source holds, as far as its name tells. */
public enum OutputStreamKind {
    STDERR,
    /** Standard output, both streams, or a program's own log. */
    OTHER;

    /** {@code job.err}, {@code stderr}, {@code job.e123} and {@code error.log}, but not {@code terrain.log}. */
    private static final Pattern ERRORS =
            Pattern.compile("(?i)(?<![a-z])(?:std)?err(?:ors?)?(?![a-z])|\\.e\\d*+(?![a-z])");

    public static OutputStreamKind of(SourceEvidence source) {
        String name = source.source.substring(source.source.lastIndexOf('/') + 1);
        boolean output = name.endsWith(".out");
        return !output && ERRORS.matcher(name).find() ? STDERR : OTHER;
    }
}
