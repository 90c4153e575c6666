package io.jobsift.analysis.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.Json;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A line of Docker's json-file driver, which holds one line of a job's output. */
record DockerJson(@JsonProperty(required = true) String log) {
    private static final byte[] START = "{\"log\":".getBytes(UTF_8);

    /** What the job printed, without its line feed; null if this is any other line. */
    static byte @Nullable [] unwrap(byte[] bytes, int from, int to) {
        if (to - from < START.length || !Arrays.equals(bytes, from, from + START.length, START, 0, START.length)) {
            return null;
        }
        try {
            String log = Json.read(Arrays.copyOfRange(bytes, from, to), DockerJson.class)
                    .log();
            return log == null ? null : log.stripTrailing().getBytes(UTF_8);
        } catch (FormatException notDockers) {
            return null;
        }
    }
}
