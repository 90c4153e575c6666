package io.jobsift.processors.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.jobsift.protocol.redact.RedactingStream;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One source of another shipper.
 *
 * @param open it has been announced and not closed
 * @param context the lines that redaction needs to go on, such as the start of a private key; null if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
record Feed(JobId job, Source source, long sent, byte[] unsent, long heard, boolean open, byte @Nullable [] context) {
    private static final int MOST_CONTEXT_BYTES = 64 * 1024;

    static Feed of(JobId job, Source source, long time) {
        return new Feed(job, source, 0, new byte[0], time, false, null);
    }

    Feed plus(String text, Redactor redactor, long time) {
        byte[] before = requireNonNullElse(context, new byte[0]);
        byte[] input = join(before, (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8));
        RedactingStream stream = new RedactingStream(redactor);
        byte[] masked = stream.accept(input, 0, input.length);
        byte[] after = Arrays.copyOfRange(masked, (int) stream.restart(), masked.length);
        return new Feed(
                job,
                source,
                sent,
                join(unsent, Arrays.copyOfRange(masked, before.length, masked.length)),
                time,
                open,
                after.length == 0 ? null : after.length > MOST_CONTEXT_BYTES ? context : after);
    }

    long length() {
        return sent + unsent.length;
    }

    Feed allSent(boolean stillOpen) {
        return new Feed(job, source, length(), new byte[0], heard, stillOpen, context);
    }

    private static byte[] join(byte[] head, byte[] tail) {
        return ByteBuffer.allocate(head.length + tail.length)
                .put(head)
                .put(tail)
                .array();
    }
}
