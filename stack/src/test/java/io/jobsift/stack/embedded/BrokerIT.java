package io.jobsift.stack.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.config.settings.KafkaSettings;
import io.jobsift.config.settings.Login;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class BrokerIT {
    private static final String TOPIC = "kept";

    @Test
    void aRecordIsOnTheDiskBeforeItIsAcknowledged(@TempDir Path folder) throws Exception {
        int port = ReservedPorts.any();
        Login login = StoredLogin.in(folder.resolve("password"));
        Properties client =
                KafkaSettings.onLoopback(Ports.LOOPBACK + ":" + port, login).toProperties();
        Path events = folder.resolve("events.jfr");
        try (Broker _broker = Broker.start(folder.resolve("kafka"), port, Broker.demanding(login));
                Admin admin = Admin.create(client);
                KafkaProducer<String, String> producer =
                        new KafkaProducer<>(client, new StringSerializer(), new StringSerializer());
                Recording recording = new Recording()) {
            admin.createTopics(List.of(new NewTopic(TOPIC, 1, (short) 1))).all().get();
            producer.send(new ProducerRecord<>(TOPIC, "first")).get();

            recording.enable("jdk.FileForce").withoutThreshold();
            recording.start();
            producer.send(new ProducerRecord<>(TOPIC, "second")).get();
            recording.stop();
            recording.dump(events);
        }

        assertThat(RecordingFile.readAllEvents(events))
                .extracting(event -> event.getString("path"))
                .anyMatch(path -> path != null && path.matches(".*/kept-0/0+\\.log"));
    }
}
