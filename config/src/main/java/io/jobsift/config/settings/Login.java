package io.jobsift.config.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;

/** A user and a password for Kafka or OpenSearch. */
public record Login(String user, String password) {
    /** The value of HTTP's {@code Authorization} header. */
    public String basic() {
        return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return user;
    }
}
