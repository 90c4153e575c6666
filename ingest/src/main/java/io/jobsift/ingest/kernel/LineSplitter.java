package io.jobsift.ingest.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Cuts a stream into lines, each of bounded length. */
final class LineSplitter {
    private static final int LONGEST = 64 * 1024;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    List<String> accept(byte[] bytes, int length) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            if (bytes[i] == '\n') {
                lines.add(line.toString(UTF_8));
                line.reset();
            } else if (line.size() < LONGEST) {
                line.write(bytes[i]);
            }
        }
        return lines;
    }

    /** The last line, if it has no newline. */
    List<String> finish() {
        return line.size() == 0 ? List.of() : accept(new byte[] {'\n'}, 1);
    }
}
