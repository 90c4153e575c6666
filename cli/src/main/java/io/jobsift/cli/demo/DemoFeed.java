package io.jobsift.cli.demo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.schemas.Topic;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Plays the shippers of the made-up fleet. One job keeps printing until the feed is closed. */
public final class DemoFeed implements AutoCloseable {
    private static final String SHIPPER = "demo";

    private final Producer<String, byte[]> producer;
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final Instant start = Instant.now();
    private final DemoJob running = Fleet.runningJob(start);
    private int step = Fleet.STEPS_ALREADY_RUN;
    private long length;

    public DemoFeed(KafkaAccess kafka) {
        producer = new KafkaProducer<>(kafka.toProperties(), new StringSerializer(), new ByteArraySerializer());
    }

    /** Returns how many jobs have ended, once Kafka has all of them. */
    @SuppressWarnings("FutureReturnValueIgnored") // The schedule ends with the executor.
    public synchronized int play() throws IOException, InterruptedException {
        HostMessage fault = new HostMessage(
                HostMessage.SCHEMA, DemoJob.CLUSTER, Fleet.BAD_HOST, start.minusSeconds(5), Fleet.KERNEL_LINE);
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        sent.add(producer.send(new ProducerRecord<>(Topic.HOST_MESSAGES.topicName(), fault.key(), Json.bytes(fault))));
        List<DemoJob> ended = Fleet.endedJobs(start);
        for (DemoJob job : ended) {
            int exitCode = requireNonNull(job.exitCode());
            sent.addAll(send(opening(job)));
            sent.addAll(send(closing(
                    job,
                    job.output().length(),
                    new Ending(
                            exitCode,
                            null,
                            (exitCode == 0 ? SchedulerState.Kind.COMPLETED : SchedulerState.Kind.FAILED).state(),
                            start))));
        }
        sent.addAll(send(opening(running)));
        length = running.output().length();
        confirm(sent);
        long pace = Fleet.RUNNING_PACE.toMillis();
        clock.scheduleWithFixedDelay(this::printStep, pace, pace, TimeUnit.MILLISECONDS);
        return ended.size();
    }

    /** Cancels the running job, which would otherwise show as lost. */
    @Override
    public synchronized void close() {
        clock.shutdown();
        if (length > 0) {
            send(closing(
                    running, length, new Ending(null, null, SchedulerState.Kind.CANCELLED.state(), Instant.now())));
        }
        producer.close(Duration.ofSeconds(5));
    }

    private synchronized void printStep() {
        if (!clock.isShutdown()) {
            Instant now = Instant.now();
            step++;
            String line = Fleet.step(now, step, Fleet.RUNNING_STEPS);
            send(List.of(chunk(running, length, line, now)));
            length += line.length();
            if (step == Fleet.RUNNING_STEPS) {
                send(closing(running, length, new Ending(0, null, SchedulerState.Kind.COMPLETED.state(), now)));
                length = 0;
                clock.shutdown();
            }
        }
    }

    private List<Shipment> opening(DemoJob job) {
        JobId id = job.id(start);
        String before = job.baseline();
        return List.of(
                new Shipment.Started(id, job.info(start), before == null ? null : baseline(before)),
                new Shipment.Announced(id, SHIPPER, List.of(new Shipment.Opening(job.source(), 0)), true, List.of()),
                chunk(job, 0, job.output(), start));
    }

    private List<Shipment> closing(DemoJob job, long finalLength, Ending ending) {
        JobId id = job.id(start);
        return List.of(
                new Shipment.Closed(id, job.source(), finalLength), new Shipment.Ended(id, ending, List.of(SHIPPER)));
    }

    /** One byte to a character, so that offsets are lengths of text. */
    private Shipment chunk(DemoJob job, long offset, String text, Instant time) {
        return new Shipment.Chunk(job.id(start), job.source(), offset, time, time, text.getBytes(ISO_8859_1));
    }

    private static Baseline baseline(String log) {
        Engine engine = Engine.builtIn();
        SourceReader reader = engine.reader("last-week.out", null);
        byte[] bytes = log.getBytes(UTF_8);
        reader.read(bytes, 0, bytes.length, null);
        return engine.baseline("last-week.out", List.of(reader.evidence()));
    }

    private List<Future<RecordMetadata>> send(List<Shipment> shipments) {
        return shipments.stream()
                .map(shipment -> producer.send(
                        new ProducerRecord<>(Topic.CHUNKS.topicName(), shipment.key(), Frames.encode(shipment))))
                .toList();
    }

    private static void confirm(List<Future<RecordMetadata>> sent) throws IOException, InterruptedException {
        try {
            for (Future<RecordMetadata> record : sent) {
                record.get();
            }
        } catch (ExecutionException e) {
            throw new IOException("Kafka did not take the demo's jobs: " + e.getMessage(), e);
        }
    }
}
