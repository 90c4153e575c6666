package io.jobsift.config.settings;

import io.jobsift.config.UserError;
import io.jobsift.schemas.KafkaAccess;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the {@code kafka} section into a client's settings. */
public final class KafkaSettings {
    private KafkaSettings() {}

    /** Empty if no broker is named. */
    public static Optional<KafkaAccess> of(Configuration configuration) {
        List<String> brokers = configuration.list(Keys.KAFKA_BOOTSTRAP);
        if (brokers.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> properties = new HashMap<>();
        boolean tls = addTls(configuration, properties);
        if (addLogin(configuration, properties)) {
            properties.put("security.protocol", tls ? "SASL_SSL" : "SASL_PLAINTEXT");
        } else if (tls) {
            properties.put("security.protocol", "SSL");
        }
        configuration.get(Keys.KAFKA_PROPERTIES).ifPresent(properties::putAll);
        return Optional.of(new KafkaAccess(String.join(",", brokers), properties));
    }

    /** The Kafka that is named, else that of the stack in the home. It connects to nothing. */
    public static Optional<KafkaAccess> find(Configuration configuration, Path home) {
        return of(configuration).or(() -> Endpoints.in(home).map(stack -> KafkaAccess.plain(stack.kafka())));
    }

    public static KafkaAccess require(Configuration configuration, Path home) {
        return find(configuration, home)
                .orElseThrow(() -> new UserError("No stack is running in " + home
                        + ". Start one with \"jobsift up\", or name Kafka with --kafka or kafka.bootstrap."));
    }

    private static boolean addTls(Configuration configuration, Map<String, String> properties) {
        configuration.readableFile(Keys.KAFKA_CA_FILE).ifPresent(file -> {
            properties.put("ssl.truststore.type", "PEM");
            properties.put("ssl.truststore.location", file.toString());
        });
        configuration.readableFile(Keys.KAFKA_KEY_FILE).ifPresent(file -> {
            properties.put("ssl.keystore.type", "PEM");
            properties.put("ssl.keystore.location", file.toString());
        });
        // A password crosses the network in the clear only if the site says so.
        boolean implied =
                !properties.isEmpty() || configuration.get(Keys.KAFKA_USER).isPresent();
        return configuration.get(Keys.KAFKA_TLS).orElse(implied);
    }

    private static boolean addLogin(Configuration configuration, Map<String, String> properties) {
        Optional<String> user = configuration.get(Keys.KAFKA_USER);
        Optional<String> password = configuration.secret(Keys.KAFKA_PASSWORD, Keys.KAFKA_PASSWORD_FILE);
        Optional<String> mechanism = configuration.get(Keys.KAFKA_SASL);
        if (user.isEmpty() && password.isEmpty() && mechanism.isEmpty()) {
            return false;
        }
        if (user.isEmpty() || password.isEmpty()) {
            throw new UserError("A Kafka login needs both kafka.user and kafka.password (or kafka.password_file).");
        }
        String chosen = mechanism.orElse("SCRAM-SHA-512");
        String module = chosen.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule";
        properties.put("sasl.mechanism", chosen);
        properties.put(
                "sasl.jaas.config",
                "org.apache.kafka.common.security.%s required username=%s password=%s;"
                        .formatted(module, quoted(user.get()), quoted(password.get())));
        return true;
    }

    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
