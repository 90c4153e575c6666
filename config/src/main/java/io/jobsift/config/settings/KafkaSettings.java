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

    /**
     * The Kafka that is named, else that of the stack in the home. It connects to nothing. The stack's login goes to
     * the stack's address, also if that is named, and to no other.
     */
    public static Optional<KafkaAccess> find(Configuration configuration, Path home) {
        Optional<KafkaAccess> named = of(configuration);
        if (named.filter(access -> access.properties().containsKey("security.protocol"))
                .isPresent()) {
            return named;
        }
        return Endpoints.in(home)
                .filter(stack -> named.isEmpty() || named.get().bootstrap().equals(stack.kafka()))
                .map(stack -> named.isEmpty() ? stack.kafkaAccess() : tuned(stack.kafkaAccess(), configuration))
                .or(() -> named);
    }

    /** For the broker of {@code jobsift up}, whose traffic never leaves the machine. */
    public static KafkaAccess onLoopback(String address, Login login) {
        Map<String, String> properties = new HashMap<>(sasl("PLAIN", login));
        properties.put("security.protocol", "SASL_PLAINTEXT");
        return new KafkaAccess(address, properties);
    }

    private static KafkaAccess tuned(KafkaAccess access, Configuration configuration) {
        Map<String, String> properties = new HashMap<>(access.properties());
        configuration.get(Keys.KAFKA_PROPERTIES).ifPresent(properties::putAll);
        return new KafkaAccess(access.bootstrap(), properties);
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
        properties.putAll(sasl(mechanism.orElse("SCRAM-SHA-512"), new Login(user.get(), password.get())));
        return true;
    }

    private static Map<String, String> sasl(String mechanism, Login login) {
        String module = mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule";
        return Map.of(
                "sasl.mechanism",
                mechanism,
                "sasl.jaas.config",
                "org.apache.kafka.common.security.%s required username=%s password=%s;"
                        .formatted(module, quoted(login.user()), quoted(login.password())));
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
