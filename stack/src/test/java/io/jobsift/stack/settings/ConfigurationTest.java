package io.jobsift.stack.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.alerts.routing.Receiver;
import io.jobsift.alerts.routing.Routing;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.KafkaSettings;
import io.jobsift.config.settings.Key;
import io.jobsift.config.settings.Keys;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.KafkaAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ConfigurationTest {
    @TempDir
    private Path folder;

    @Test
    void theEnvironmentOutranksTheFileAndAnOptionOutranksBoth() throws IOException {
        Configuration configuration = Configuration.read(
                write("process:\n  threads: 2\n  lost_after: 90s\nserver:\n  port: 1\n"),
                Map.of(
                        "JOBSIFT_PROCESS_THREADS",
                        "3",
                        "JOBSIFT_SERVER_PORT",
                        "2",
                        "JOBSIFT_SERVER_OPERATORS",
                        "ana, bo"));

        assertThat(configuration.get(Keys.LOST_AFTER)).contains(Duration.ofSeconds(90));
        assertThat(configuration.get(Keys.THREADS)).contains(3);
        assertThat(configuration.list(Keys.OPERATORS)).containsExactly("ana", "bo");
        assertThat(configuration.with(Keys.SERVER_PORT, "--port", "4").get(Keys.SERVER_PORT))
                .contains(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# nothing\n", "kafka:\n"})
    void aFileWithoutSettingsLeavesTheDefaults(String text) throws IOException {
        assertThat(KafkaSettings.of(read(text))).isEmpty();
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of(
                        "kafka:\n  bootstap: k:1",
                        ":2: there is no setting kafka.bootstap. Did you mean kafka.bootstrap?"),
                Arguments.of("kafak:\n  tls: true", ":1: there is no setting kafak. Did you mean kafka?"),
                Arguments.of("kafka:\n  partitions: 3", "Did you mean topics.partitions?"),
                Arguments.of("kafka:\n  bootstrap_servers: k:1", "Did you mean kafka.bootstrap?"),
                Arguments.of("metrics:\n  colour: red", "Known here: metrics.bind, metrics.port."),
                Arguments.of("kafka:\n  bootstrap: k1", ":2: kafka.bootstrap must be HOST:PORT"),
                Arguments.of("kafka:\n  tls: yes", "must be one of true, false"),
                Arguments.of("kafka:\n  user:", "kafka.user has no value"),
                Arguments.of("kafka:\n  user: [a, b]", "kafka.user must be a single value"),
                Arguments.of("kafka:\n  user: a\n  user: b", ":3: kafka.user is already set at"),
                Arguments.of("kafka:\n  ca_file: ca.pem", "must be an absolute path"),
                Arguments.of("process:\n  lost_after: 0s", "must be a time such as"),
                Arguments.of("process:\n  threads: 99999999999", "must be a whole number from 1 to 10000"),
                Arguments.of("server:\n  port: 65536", "must be a whole number from 0 to 65535"),
                Arguments.of("retention:\n  logs_size: 20", "must be a size such as"),
                Arguments.of("opensearch:\n  url: os1:9200", "must be a URL"),
                Arguments.of("version: 2", "reads only version 1"),
                Arguments.of("- kafka", "the file must hold lines"),
                Arguments.of("kafka: [", "this is not YAML"),
                Arguments.of("alerts:\n  routes: &loop [*loop]", "nested more deeply"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsNamedWithItsLineAndTheWayOut(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("jobsift.yaml")
                .hasMessageContaining(message);
    }

    @Test
    void aWrongVariableIsNamedAndANearMissIsPointedOut() {
        assertThatThrownBy(() -> Configuration.read(null, Map.of("JOBSIFT_METRICS_PORT", "high")))
                .hasMessageStartingWith("JOBSIFT_METRICS_PORT: metrics.port must be");
        assertThat(Configuration.misspeltVariables(
                        Map.of("JOBSIFT_KAFKA_BOOTSTAP", "k:1", "JOBSIFT_HOME", "/h", "JOBSIFT_CONFIG", "/c")))
                .containsExactly("JOBSIFT_KAFKA_BOOTSTAP is not a setting. Did you mean JOBSIFT_KAFKA_BOOTSTRAP?");
    }

    @Test
    void aSyntaxErrorDoesNotQuoteThePassword() {
        assertThatThrownBy(() -> read("kafka:\n  password: \"hunter2\n"))
                .message()
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"010", "no", "a\"b\\c; d=\"e\" // f", "pässwörd"})
    void aPasswordReachesKafkaAsItWasWritten(String password) throws IOException {
        KafkaAccess access = KafkaSettings.of(read("kafka:\n  bootstrap: k:1\n  user: ana\n  password: " + password))
                .orElseThrow();

        JaasContext login = JaasContext.loadClientContext(
                Map.of("sasl.jaas.config", new Password(access.properties().get("sasl.jaas.config"))));
        assertThat(login.configurationEntries().get(0).getOptions().get("password"))
                .isEqualTo(password);
    }

    @Test
    void aLoginUsesTlsUnlessTheSiteTurnsItOff() throws IOException {
        String login = "kafka:\n  bootstrap: k:1\n  user: ana\n  password: x\n";

        assertThat(KafkaSettings.of(read(login)).orElseThrow().properties())
                .containsEntry("security.protocol", "SASL_SSL");
        assertThat(KafkaSettings.of(read(login + "  tls: false")).orElseThrow().properties())
                .containsEntry("security.protocol", "SASL_PLAINTEXT");
    }

    @Test
    void halfALoginIsRefused() {
        assertThatThrownBy(() -> KafkaSettings.of(read("kafka: {bootstrap: 'k:1', user: ana}")))
                .hasMessageContaining("needs both");
        assertThatThrownBy(() -> SearchSettings.access(read("opensearch: {url: 'https://os', password: x}")))
                .hasMessageContaining("needs both");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            receivers: [{name: a, type: slack, ulr: x}]           | has no field ulr. Did you mean url?
            receivers: [{name: a, type: mail, url: 'http://h'}]   | has "mail", which is none of
            receivers: [{name: a, type: slack}]                   | needs a URL
            receivers: slack                                      | must be a list of entries
            routes: [{receivers: [nobody]}]                       | nobody
            """)
    void aWrongReceiverOrRouteIsExplained(String text, String message) {
        assertThatThrownBy(() -> AlertSettings.of(read("alerts:\n  " + text)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileOfVersionOneStillOpens() {
        Configuration configuration =
                Configuration.read(Path.of("src/test/resources/formats/v1/jobsift.yaml"), Map.of());

        assertThat(KafkaSettings.of(configuration).orElseThrow().bootstrap()).isEqualTo("k1:9093,k2:9093");
        assertThat(KafkaSettings.of(configuration).orElseThrow().properties()).containsEntry("client.rack", "row-4");
        assertThat(SearchSettings.retention(configuration).logs().bytes()).isEqualTo(2L << 40);
        assertThat(WebSettings.of(configuration, folder).names()).containsExactly("jobs.example.org");
        Routing routing = AlertSettings.of(configuration);
        assertThat(routing.receivers()).extracting(Receiver::name).containsExactly("operators", "alertmanager");
        assertThat(routing.routes().get(0).scopes()).containsExactly(Incident.Scope.HOST, Incident.Scope.FLEET);
    }

    @Test
    void theManualListsExactlyTheKeysThatExist() throws IOException {
        List<String> documented = Pattern.compile("(?m)^\\| `([a-z]+\\.[a-z_]+)` \\|")
                .matcher(Files.readString(Path.of("../docs/configuration.md")))
                .results()
                .map(row -> row.group(1))
                .toList();

        assertThat(documented)
                .containsExactlyInAnyOrderElementsOf(
                        Keys.all().stream().map(Key::name).toList());
    }

    private Configuration read(String text) throws IOException {
        return Configuration.read(write(text), Map.of());
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("jobsift.yaml"), text);
    }
}
