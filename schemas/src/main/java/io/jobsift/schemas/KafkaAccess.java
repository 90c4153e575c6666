package io.jobsift.schemas;

import java.util.Map;
import java.util.Properties;

/**
 * How to reach Kafka.
 *
 * @param properties further client settings in Kafka's own names, such as those for TLS and SASL
 */
public record KafkaAccess(String bootstrap, Map<String, String> properties) {
    public KafkaAccess {
        properties = Map.copyOf(properties);
    }

    public static KafkaAccess plain(String bootstrap) {
        return new KafkaAccess(bootstrap, Map.of());
    }

    /** A new set of client settings, for the caller to add its own to. */
    public Properties toProperties() {
        Properties settings = new Properties();
        // The kernel sizes the socket buffers. Kafka's 64 KiB would take sixteen polls to bring in one fetch.
        settings.setProperty("receive.buffer.bytes", "-1");
        settings.setProperty("send.buffer.bytes", "-1");
        properties.forEach(settings::setProperty);
        settings.setProperty("bootstrap.servers", bootstrap);
        return settings;
    }

    /** Leaves out the properties, which may hold a password. */
    @Override
    public String toString() {
        return bootstrap;
    }
}
