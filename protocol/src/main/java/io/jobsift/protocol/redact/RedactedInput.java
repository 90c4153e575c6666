package io.jobsift.protocol.redact;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream of text with its secrets masked. */
public final class RedactedInput extends InputStream {
    private final InputStream text;
    private final RedactingStream redaction;
    private final byte[] buffer = new byte[64 * 1024];
    private ByteArrayInputStream ready = new ByteArrayInputStream(new byte[0]);
    private boolean ended;

    public RedactedInput(InputStream text, Redactor redactor) {
        this.text = text;
        this.redaction = new RedactingStream(redactor);
    }

    @Override
    public int read() throws IOException {
        return ready().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return ready().read(bytes, offset, length);
    }

    private ByteArrayInputStream ready() throws IOException {
        while (ready.available() == 0 && !ended) {
            int count = text.read(buffer);
            ended = count < 0;
            ready = new ByteArrayInputStream(ended ? redaction.finish() : redaction.accept(buffer, 0, count));
        }
        return ready;
    }
}
