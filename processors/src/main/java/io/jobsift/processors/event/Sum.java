package io.jobsift.processors.event;

import io.jobsift.analysis.evidence.ProcessSet;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.processors.message.LineCount;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobId;
import java.time.Instant;

/**
 * The lines of one message in one minute of one job.
 *
 * @param first the count with the smallest place, in whatever order sources arrive
 * @param written how many of the lines its event has been written with
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
record Sum(Message message, long time, String source, LineCount first, long lines, byte[] speakers, long written) {
    /** An event with this many bytes of scattered processes costs OpenSearch as much as ten others. */
    private static final int WIDE_BYTES = 128;

    record Message(long template, long variant) {}

    boolean isUnwritten() {
        return lines > written;
    }

    /** A message's first occurrence never waits. */
    boolean mayWait() {
        return speakers.length >= WIDE_BYTES && (written > 0 || message.variant() == Tally.OTHER_VARIANTS);
    }

    Sum asWritten() {
        return new Sum(message, time, source, first, lines, speakers, lines);
    }

    long bytes() {
        return first.bytes() + 3L * source.length() + speakers.length;
    }

    /** The count rises with every change, and so serves as the version. */
    Event event(JobId job, String jobKey) {
        boolean mixed = message.template() == LineCount.OTHER_TEMPLATES;
        ProcessSet processes = ProcessSet.fromBytes(speakers);
        return new Event(
                Event.SCHEMA,
                Ids.of(jobKey + "/" + MinuteSums.minuteOf(time) + "/" + message.template() + "/" + message.variant()),
                lines,
                jobKey,
                job.cluster(),
                job.job(),
                job.attempt(),
                job.owner(),
                Instant.ofEpochMilli(time),
                first.text(),
                mixed ? LineCount.OTHER_TEMPLATES_TEXT : first.template(),
                message.variant() == Tally.OTHER_VARIANTS,
                lines,
                source,
                first.firstLine(),
                processes.processes(),
                processes.hosts(),
                processes.pids(),
                processes.rankRanges(),
                mixed ? null : first.rule(),
                mixed ? null : first.kind(),
                mixed ? null : first.role());
    }
}
