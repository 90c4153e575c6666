package io.jobsift.schemas;

import static java.util.Objects.requireNonNull;

import java.time.Instant;

/** A line of a node's kernel log, on {@link Topic#HOST_MESSAGES}. A repeat has the same host, time and text. */
public record HostMessage(int schema, String cluster, String host, Instant time, String text) {
    public static final int SCHEMA = 1;

    public HostMessage {
        requireNonNull(cluster, "cluster");
        requireNonNull(host, "host");
        requireNonNull(time, "time");
        requireNonNull(text, "text");
    }

    /** The Kafka record's key. */
    public String key() {
        return cluster + "/" + host;
    }
}
