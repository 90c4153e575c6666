package io.jobsift.alerts.silence;

import static io.jobsift.alerts.Sample.NOON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.alerts.Sample;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SilencesTest {
    private final Silences silences = new Silences();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"host":"n1"}                  | JOB HOST
            {"job":"4711"}                 | JOB
            {"owner":"ana"}                | JOB
            {"kind":"crash"}               | JOB HOST FLEET
            {"scope":"fleet"}              | FLEET
            {"incident":"i1"}              | JOB HOST FLEET
            {"host":"n1","cluster":"lab"}  | ''
            {"owner":"ana","rule":"other"} | ''
            """)
    void mutesWhatMeetsAllItsConditionsAndNothingWider(String conditions, String scopes) {
        Silence.Conditions parsed = Json.read(conditions.getBytes(UTF_8), Silence.Conditions.class);
        silences.apply("s", Json.bytes(new Silence(1, "s", parsed, "", "bo", NOON, NOON.plusSeconds(1))));

        assertThat(Stream.of(Incident.Scope.values())
                        .filter(scope -> silences.mute(new Sample().scope(scope).firing(), NOON))
                        .map(Incident.Scope::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(scopes);
    }

    @Test
    void readsVersionOneAndSkipsWhatItCannotRead() throws IOException {
        byte[] stored;
        try (InputStream in = getClass().getResourceAsStream("/formats/v1/silence.json")) {
            stored = in.readAllBytes();
        }
        silences.apply("3f2a9c1b", stored);
        silences.apply("torn", Arrays.copyOf(stored, 30));
        silences.apply(
                "later",
                new String(stored, UTF_8)
                        .replace("\"schema\":1", "\"schema\":2")
                        .getBytes(UTF_8));

        assertThat(silences.all()).extracting(Silence::reason).containsExactly("New GPU on order");
        assertThat(silences.mute(new Sample().firing(), NOON)).isTrue();
        silences.apply("3f2a9c1b", null);
        assertThat(silences.all()).isEmpty();
    }
}
