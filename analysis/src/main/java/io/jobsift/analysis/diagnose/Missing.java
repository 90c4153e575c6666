package io.jobsift.analysis.diagnose;

/** Something of a job that was not seen. Any such thing rules out VALID. */
public sealed interface Missing {
    /** As the report words it. */
    String sentence();

    /** What a shipper or the reader of a file could not read, in its own words. */
    record Unread(String sentence) implements Missing {}

    /** Neither a status nor a line shows that the job got to its end. */
    record NoEnding() implements Missing {
        @Override
        public String sentence() {
            return "No exit status is known, and no line shows that the program finished.";
        }
    }

    /** No status is known, and a count ends well before its total. */
    record RestOfRun(String source, long line, long done, long total) implements Missing {
        @Override
        public String sentence() {
            return "No exit status is known, and " + source + " stops at " + done + " of " + total + " (line " + line
                    + ").";
        }
    }

    /** A source had more kinds of finding than its evidence keeps. */
    record DroppedFindings() implements Missing {
        @Override
        public String sentence() {
            return "There were more kinds of finding than are kept.";
        }
    }
}
