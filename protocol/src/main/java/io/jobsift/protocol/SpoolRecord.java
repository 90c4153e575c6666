package io.jobsift.protocol;

/** One Kafka record. */
@SuppressWarnings("ArrayRecordComponent") // Copying each chunk would double the cost of shipping.
public record SpoolRecord(String topic, String key, byte[] value) {}
