package io.jobsift.analysis.diagnose;

import io.jobsift.schemas.Topic;
import java.time.Instant;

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

    /** No status is known, and a program never printed the words that it ends with. */
    record EndOfProgram(String source, long line) implements Missing {
        @Override
        public String sentence() {
            return "No exit status is known, and the program that began at line " + line + " of " + source
                    + " never reported its end.";
        }
    }

    /** A source had more kinds of finding than its evidence keeps. */
    record DroppedFindings() implements Missing {
        @Override
        public String sentence() {
            return "There were more kinds of finding than are kept.";
        }
    }

    /** The last bytes of a source, which its shipper has spoken of. */
    record LastBytes(String source, long count) implements Missing {
        @Override
        public String sentence() {
            return "the last " + bytes(count) + " of " + source;
        }
    }

    /** A source that its shipper never closed may have gone on. */
    record Unclosed(String source, long length) implements Missing {
        @Override
        public String sentence() {
            return "the end of " + source + ", which was not closed after " + bytes(length);
        }
    }

    /** A shipper that the job's end names may have had more sources. */
    record LastAnnouncement(String shipper) implements Missing {
        @Override
        public String sentence() {
            return "the last word of the shipper " + shipper;
        }
    }

    /** So many more than a report lists. */
    record FurtherParts(int count) implements Missing {
        @Override
        public String sentence() {
            return count + " more part" + (count == 1 ? "" : "s") + " of the output";
        }
    }

    /** Records under the job's key that the pipeline could not read. */
    record DeadLetters(long count) implements Missing {
        @Override
        public String sentence() {
            return count + " unreadable record" + (count == 1 ? "" : "s") + ", kept in "
                    + Topic.DEAD_LETTERS.topicName();
        }
    }

    /** The shipper of a running job has fallen silent. */
    record Heartbeats(Instant since) implements Missing {
        @Override
        public String sentence() {
            return "any word from its shipper since " + since;
        }
    }

    /** Only steps of the job have ended, on a cluster whose jobs are followed. */
    record SchedulerEnding() implements Missing {
        @Override
        public String sentence() {
            return "the scheduler's word on how the whole job ended";
        }
    }

    /** The stages that know kernel lines and earlier runs have not answered. */
    record Lookups() implements Missing {
        @Override
        public String sentence() {
            return "the look at its hosts' kernel logs and at earlier runs";
        }
    }

    /** The evidence of all sources is more than is judged together. */
    record EvidenceOverCap(long mebibytes) implements Missing {
        @Override
        public String sentence() {
            return "the findings of some sources, as together they exceed " + mebibytes + " MiB";
        }
    }

    /** Judging the evidence failed. */
    record Judgement(String failure) implements Missing {
        @Override
        public String sentence() {
            return "a judgement, which failed: " + failure;
        }
    }

    private static String bytes(long count) {
        return count + (count == 1 ? " byte" : " bytes");
    }
}
