package io.jobsift.processors;

import io.jobsift.analysis.Engine;
import io.jobsift.processors.runtime.Environment;
import io.jobsift.processors.runtime.Meters;
import io.jobsift.processors.runtime.SharedRocksMemory;
import io.jobsift.processors.source.SourceLoad;
import io.jobsift.schemas.KafkaAccess;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.errors.MissingSourceTopicException;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running member of the processors' group. */
public final class Processors implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Processors.class);
    private static final Duration CLOSE_LIMIT = Duration.ofSeconds(15);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(2);
    /** A thread that fails again and again is running in between. */
    private static final Duration FAILURE_SHOWN = Duration.ofSeconds(20);

    private final KafkaStreams streams;
    private final KafkaAccess kafka;
    private final CountDownLatch running = new CountDownLatch(1);
    private final CountDownLatch closing = new CountDownLatch(1);
    private volatile @Nullable Failure failure;

    private Processors(KafkaStreams streams, KafkaAccess kafka) {
        this.streams = streams;
        this.kafka = kafka;
    }

    /** Returns at once. Every {@link Topic} must exist. */
    public static Processors start(ProcessorSettings settings, Engine engine, MeterRegistry metrics) {
        Environment environment =
                new Environment(engine, settings.deadlines(), settings.redactor(), new Meters(metrics));
        SourceLoad load = new SourceLoad(Runtime.getRuntime().maxMemory() / 3);
        KafkaStreams streams = new KafkaStreams(
                Pipeline.topology(environment, load, Stores::persistentKeyValueStore), properties(settings));
        Processors processors = new Processors(streams, settings.kafka());
        streams.setUncaughtExceptionHandler(processors::failed);
        streams.setStateListener((now, before) -> {
            if (now == KafkaStreams.State.RUNNING) {
                processors.running.countDown();
            }
        });
        Gauge.builder("jobsift.processor.lag", processors::lag)
                .description("Records that wait for this process, in all its topics")
                .register(metrics);
        streams.start();
        return processors;
    }

    /** Whether it came to run within the limit; if not, {@link #trouble} says why. */
    public boolean awaitRunning(Duration limit) throws InterruptedException {
        return running.await(limit.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Why it does not process records now, as a sentence; empty while it does. */
    public Optional<String> trouble() {
        KafkaStreams.State state = streams.state();
        Failure last = failure;
        if (last != null
                && (state != KafkaStreams.State.RUNNING
                        || System.nanoTime() - last.nanos() < FAILURE_SHOWN.toNanos())) {
            return Optional.of(last.sentence());
        }
        return switch (state) {
            case RUNNING -> Optional.empty();
            case CREATED, REBALANCING ->
                Optional.of("The processor is joining its group at " + kafka + " or restoring its state.");
            default -> Optional.of("The processor has stopped.");
        };
    }

    /** Leaves the group, so that the others, or this one's next start, need not wait for its session to end. */
    @Override
    public void close() {
        closing.countDown();
        streams.close(CloseOptions.timeout(CLOSE_LIMIT)
                .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
    }

    /** The site's own properties come last, and may change any of these but the guarantee. */
    static Properties properties(ProcessorSettings settings) {
        Properties all = new Properties();
        BiConsumer<String, Object> set = (name, value) -> all.setProperty(name, value.toString());
        set.accept(StreamsConfig.STATE_DIR_CONFIG, settings.stateFolder());
        set.accept(StreamsConfig.NUM_STREAM_THREADS_CONFIG, settings.threads());
        set.accept(StreamsConfig.REPLICATION_FACTOR_CONFIG, settings.replication());
        set.accept(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, SharedRocksMemory.class.getName());
        set.accept(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
        set.accept(StreamsConfig.STATESTORE_CACHE_MAX_BYTES_CONFIG, 32 << 20);
        set.accept(StreamsConfig.ENABLE_METRICS_PUSH_CONFIG, false);
        // Ordinary lines wait for this. What someone waits for asks for a commit of its own.
        set.accept(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 500);
        // These count records, and one can be a chunk of 256 KiB.
        set.accept(StreamsConfig.BUFFERED_RECORDS_PER_PARTITION_CONFIG, 50);
        // A thread works off all that a poll brings before it looks at any other partition.
        set.accept(StreamsConfig.mainConsumerPrefix(ConsumerConfig.MAX_POLL_RECORDS_CONFIG), 32);

        // A fetch leaves out the partitions that have records in hand, and they get no more until it returns.
        set.accept(StreamsConfig.mainConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG), 100);
        // Together they are how long a killed processor holds up the others.
        set.accept(StreamsConfig.mainConsumerPrefix(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG), 10_000);
        set.accept(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, 20_000);
        set.accept(StreamsConfig.mainConsumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), 2000);
        // A broker turns a transaction's first records away while it still finishes the last one.
        set.accept(StreamsConfig.producerPrefix(ProducerConfig.RETRY_BACKOFF_MS_CONFIG), 20);
        // Nobody can read a record before its commit, which sends all that waits.
        set.accept(StreamsConfig.producerPrefix(ProducerConfig.LINGER_MS_CONFIG), 500);
        // Each task has one input, so there is no other to wait for.
        set.accept(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        set.accept(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        set.accept(ProducerConfig.BATCH_SIZE_CONFIG, 64 << 10);
        all.putAll(settings.kafka().toProperties());
        set.accept(StreamsConfig.APPLICATION_ID_CONFIG, ProcessorSettings.APPLICATION_ID);
        set.accept(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        return all;
    }

    /** Stages deal with bad records themselves, so what ends a thread is a fault of Kafka or the disk, and may pass. */
    private StreamThreadExceptionResponse failed(Throwable thrown) {
        Throwable cause = thrown;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String sentence = cause instanceof MissingSourceTopicException
                ? "Topics are missing at " + kafka + ". Create them with \"jobsift init\"."
                : "The processor failed and tries again: " + cause;
        failure = new Failure(sentence, System.nanoTime());
        LOG.warn("{}", sentence);
        try {
            if (!closing.await(PAUSE_AFTER_FAILURE.toMillis(), TimeUnit.MILLISECONDS)) {
                return StreamThreadExceptionResponse.REPLACE_THREAD;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
    }

    private double lag() {
        return streams.metrics().values().stream()
                .filter(metric -> metric.metricName().name().equals("records-lag"))
                .mapToDouble(metric -> metric.metricValue() instanceof Double lag && !lag.isNaN() ? lag : 0)
                .sum();
    }

    private record Failure(String sentence, long nanos) {}
}
