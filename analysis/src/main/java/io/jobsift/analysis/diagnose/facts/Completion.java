package io.jobsift.analysis.diagnose.facts;

import io.jobsift.analysis.evidence.Series;
import io.jobsift.analysis.evidence.SourceEvidence;

/** Whether the job's output shows that it got to its end. That says nothing of what failed on the way. */
public sealed interface Completion {
    record Shown(EndSign sign) implements Completion {}

    /** The main count of a source ends well before its total. */
    record BrokenOff(SourceEvidence source, Series.Sample last) implements Completion {}

    /** A program began here, and never printed the words that it ends with. */
    record Unfinished(JobHit start) implements Completion {}

    record NotShown() implements Completion {}
}
