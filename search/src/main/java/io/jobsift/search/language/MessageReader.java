package io.jobsift.search.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.Tally;
import java.util.Optional;

/** Makes of a line the message that the pipeline counts it as: without prefixes, or the progress bar that it is glued to. */
public final class MessageReader {
    private final SourceReader reader = Engine.builtIn().reader("", null);

    /** The line holds no line feed. */
    public Optional<Tally> read(String line) {
        byte[] bytes = (line + "\n").getBytes(UTF_8);
        reader.forgetVariants();
        reader.read(bytes, 0, bytes.length, null);
        return reader.takeTallies().stream().findFirst();
    }
}
