package io.jobsift.ingest.logs;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A buffer whose next bytes can be looked at. It hands out all that came before a failure, and then fails at every
 * read. Closing it leaves the stream below open.
 */
final class PeekingInput extends BufferedInputStream {
    private static final int BUFFER = 1 << 16;
    private static final int LOOKED_AT = 4096;

    PeekingInput(InputStream in) {
        super(new Below(in), BUFFER);
    }

    Head head() throws IOException {
        mark(LOOKED_AT);
        byte[] head = new byte[LOOKED_AT];
        int length = 0;
        try {
            for (int more = 0; more >= 0 && length < LOOKED_AT; more = read(head, length, LOOKED_AT - length)) {
                length += more;
            }
        } catch (IOException damage) {
            // What came before it is worth reading, and the reader meets the damage again.
            if (length == 0) {
                throw damage;
            }
        }
        reset();
        return new Head(Arrays.copyOf(head, length));
    }

    /** Returns whether anything follows them. */
    boolean skipNuls() throws IOException {
        int next;
        do {
            mark(1);
            next = read();
        } while (next == 0);
        reset();
        return next > 0;
    }

    @Override
    public void close() {}

    /** It never claims to have bytes ready, or the buffer would read on and lose what it holds at a failure. */
    private static final class Below extends BlockInput {
        private final InputStream in;
        private @Nullable IOException failure;

        Below(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (failure != null) {
                throw failure;
            }
            try {
                return in.read(bytes, offset, length);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }
}
