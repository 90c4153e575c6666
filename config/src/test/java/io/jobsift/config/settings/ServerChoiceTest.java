package io.jobsift.config.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ServerChoiceTest {
    private static final Map<String, String> VARIABLE = Map.of("JOBSIFT_SERVER", "http://variable");
    private static final Configuration NOTHING = Configuration.read(null, Map.of());
    private static final Configuration KAFKA = NOTHING.with(Keys.KAFKA_BOOTSTRAP, "--kafka", "k:1");

    @TempDir
    private Path home;

    @BeforeEach
    void logIn() throws IOException {
        Files.copy(Path.of("src/test/resources/formats/v1/login.json"), SavedLogin.file(home));
    }

    @Test
    void shippingTakesTheOptionThenKafkaThenTheVariableThenTheLogin() throws IOException {
        assertThat(choice("http://option", VARIABLE).insteadOfKafka(KAFKA)).contains("http://option");
        assertThat(choice(null, VARIABLE).insteadOfKafka(KAFKA)).isEmpty();
        assertThat(choice(null, VARIABLE).insteadOfKafka(NOTHING)).contains("http://variable");
        assertThat(choice(null, Map.of()).insteadOfKafka(NOTHING)).contains("https://saved.example.org");

        startStack();
        assertThat(choice(null, VARIABLE).insteadOfKafka(NOTHING)).isEmpty();
    }

    @Test
    void aSecretOfTheHomeGoesToItsOwnAddressAlone() throws IOException {
        assertThat(choice(null, Map.of()).forQuestions().token()).isEqualTo("jst_saved");
        startStack();

        assertThat(choice(null, Map.of()).forQuestions().token()).isEqualTo("jst_stack");
        assertThatThrownBy(() -> choice(null, VARIABLE).forQuestions()).hasMessageContaining("needs a token");
        assertThat(KafkaSettings.require(KAFKA, home).properties()).isEmpty();
        assertThat(KafkaSettings.require(NOTHING.with(Keys.KAFKA_BOOTSTRAP, "--kafka", "127.0.0.1:2"), home)
                        .properties()
                        .get("sasl.jaas.config"))
                .contains("secret");
    }

    private ServerChoice choice(String option, Map<String, String> environment) {
        return new ServerChoice(home, option, null, environment);
    }

    private void startStack() throws IOException {
        Files.write(
                Endpoints.file(home),
                Json.bytes(Endpoints.of(
                        "http://127.0.0.1:1",
                        "jst_stack",
                        "127.0.0.1:2",
                        Optional.of(new Login("jobsift", "secret")),
                        "http://127.0.0.1:3",
                        Optional.empty())));
    }
}
