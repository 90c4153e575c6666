package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.random.RandomGenerator;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Records that no reader can use, under keys that belong to no job. */
final class Garbage {
    private static final List<String> TEXTS =
            List.of("", "null", "{}", "[]", "{\"schema\": 1}", "{\"schema\": 1, \"key\": \"", "[".repeat(5000));

    private Garbage() {}

    static void writeEverywhere(KafkaAccess kafka, RandomGenerator random) throws IOException, InterruptedException {
        List<Future<?>> sent = new ArrayList<>();
        try (Producer<String, byte[]> producer =
                new KafkaProducer<>(kafka.toProperties(), new StringSerializer(), new ByteArraySerializer())) {
            for (Topic topic : Topic.values()) {
                boolean needsKey =
                        topic.settings().getOrDefault("cleanup.policy", "").contains("compact");
                for (PartitionInfo place : producer.partitionsFor(topic.topicName())) {
                    sent.add(producer.send(new ProducerRecord<>(place.topic(), place.partition(), "garbage", null)));
                    for (byte[] value : values(random)) {
                        String key = needsKey || random.nextBoolean() ? "garbage/" + random.nextInt() : null;
                        sent.add(producer.send(new ProducerRecord<>(place.topic(), place.partition(), key, value)));
                    }
                }
            }
        }
        Background.await(sent);
    }

    private static List<byte[]> values(RandomGenerator random) {
        List<byte[]> values = new ArrayList<>();
        for (String text : TEXTS) {
            byte[] bytes = text.getBytes(UTF_8);
            values.add(bytes);
            values.add(ByteBuffer.allocate(1 + Integer.BYTES + bytes.length)
                    .put((byte) 1)
                    .putInt(bytes.length)
                    .put(bytes)
                    .array());
        }
        for (byte version = 0; version <= 2; version++) {
            byte[] noise = new byte[random.nextInt(1, 20_000)];
            random.nextBytes(noise);
            noise[0] = version;
            values.add(noise);
        }
        return values;
    }
}
