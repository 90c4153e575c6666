package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Plays the shippers of a cluster on which jobs start and end at a steady rate. One job in ten is never ended. */
final class SoakFeed implements AutoCloseable {
    private static final String CLUSTER = "soak";
    private static final String SHIPPER = "feed";
    private static final Source SOURCE = new Source("out", "job.out", 0, null);
    private static final int STARTS_PER_BEAT = 20;
    private static final int BEATS_PER_JOB = 3;
    private static final int STEPS_PER_BEAT = 10;
    private static final int HOSTS = 20;
    private static final int OWNERS = 5;

    private final Producer<String, byte[]> producer;
    private final Random random = new Random(1);
    private final List<Job> running = new ArrayList<>();
    private final List<Future<?>> unconfirmed = new ArrayList<>();
    private int started;

    SoakFeed(KafkaAccess kafka) {
        producer = new KafkaProducer<>(kafka.toProperties(), new StringSerializer(), new ByteArraySerializer());
    }

    int started() {
        return started;
    }

    /** Starts some jobs, lets all print, and ends as many. */
    void beat() throws IOException, InterruptedException {
        for (int count = 0; count < STARTS_PER_BEAT; count++) {
            running.add(start());
        }
        running.forEach(this::work);
        running.stream().filter(job -> job.isOver() && random.nextInt(10) > 0).forEach(this::end);
        running.removeIf(Job::isOver);
        HostMessage kill = new HostMessage(
                HostMessage.SCHEMA,
                CLUSTER,
                host(),
                Instant.now(),
                "Out of memory: Killed process " + started + " (python) total-vm:1000kB, anon-rss:900kB");
        send(Topic.HOST_MESSAGES, kill.key(), Json.bytes(kill));
        Background.await(unconfirmed);
        unconfirmed.clear();
    }

    @Override
    public void close() {
        producer.close();
    }

    private Job start() {
        started++;
        Job job = new Job(new JobId(CLUSTER, Integer.toString(started), 0, 0, "user" + random.nextInt(OWNERS)));
        send(new Shipment.Started(job.id, new JobInfo("train", List.of(host()), 4, null, Instant.now()), null));
        send(new Shipment.Announced(job.id, SHIPPER, List.of(new Shipment.Opening(SOURCE, 0)), true, List.of()));
        return job;
    }

    private void work(Job job) {
        StringBuilder text = new StringBuilder();
        for (int count = 0; count < STEPS_PER_BEAT; count++) {
            text.append(Plot.step(++job.step, random));
        }
        print(job, text.toString());
    }

    private void end(Job job) {
        Plot plot = Plot.draw(random);
        print(job, plot.lastWords());
        send(new Shipment.Closed(job.id, SOURCE, job.length));
        send(new Shipment.Ended(job.id, new Ending(plot.exitCode(), null, null, Instant.now()), List.of(SHIPPER)));
    }

    private void print(Job job, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        Instant now = Instant.now();
        send(new Shipment.Chunk(job.id, SOURCE, job.length, now, now, bytes));
        job.length += bytes.length;
    }

    private String host() {
        return "n" + random.nextInt(HOSTS);
    }

    private void send(Shipment shipment) {
        send(Topic.CHUNKS, shipment.key(), Frames.encode(shipment));
    }

    private void send(Topic topic, String key, byte[] value) {
        unconfirmed.add(producer.send(new ProducerRecord<>(topic.topicName(), key, value)));
    }

    private static final class Job {
        private final JobId id;
        private int step;
        private long length;

        Job(JobId id) {
            this.id = id;
        }

        boolean isOver() {
            return step >= BEATS_PER_JOB * STEPS_PER_BEAT;
        }
    }
}
