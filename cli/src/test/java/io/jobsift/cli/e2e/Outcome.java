package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Json;
import java.util.List;

/** What a command left behind. */
@SuppressWarnings("ArrayRecordComponent")
record Outcome(int status, byte[] stdoutBytes, String stderr) {
    String stdout() {
        return new String(stdoutBytes, UTF_8);
    }

    /** Fails the test, showing the output, unless the command ended with this status. */
    Outcome expect(int expected) {
        assertThat(status).as("the status of a command that left %s", this).isEqualTo(expected);
        return this;
    }

    /** Stdout as one value. */
    <T> T json(Class<T> type) {
        List<T> values = jsonLines(type);
        assertThat(values).as("the JSON of a command that left %s", this).hasSize(1);
        return values.get(0);
    }

    /** Stdout as one value to a line. */
    <T> List<T> jsonLines(Class<T> type) {
        return stdout().lines()
                .map(line -> Json.read(line.getBytes(UTF_8), type))
                .toList();
    }

    @Override
    public String toString() {
        return "status %d%n--- stdout%n%.4000s%n--- stderr%n%.4000s".formatted(status, stdout(), stderr);
    }
}
