package io.jobsift.cli.ship;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.tail.PollScheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The loop of a command that follows something until it is told to stop. */
final class Service {
    private static final Duration LAST_FLUSH = Duration.ofSeconds(3);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(10);
    private static final Duration SWEEP_EVERY = Duration.ofHours(1);

    private static final Duration METRICS_EVERY = Duration.ofSeconds(5);

    /** Shorter trouble, such as a change of leader, is not worth a line. */
    private static final Duration TROUBLE_WORTH_SAYING = Duration.ofSeconds(2);

    private final Shipper shipper;
    private final ServiceOptions options;
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CountDownLatch stopped = new CountDownLatch(1);
    private Instant lastWell = Instant.now();
    private Instant lastSweep = Instant.EPOCH;
    private Instant lastMetrics = Instant.EPOCH;
    private @Nullable String troubleSaid;

    /** One round of work. */
    interface Step {
        /** Returns whether there is more to do at once. */
        boolean tick() throws IOException, InterruptedException;
    }

    private Service(Shipper shipper, ServiceOptions options) {
        this.options = options;
        this.shipper = shipper;
    }

    /** Returns only by failing. SIGTERM or Ctrl-C ends the process with status 0. A kill would lose nothing either. */
    static int run(Shipper shipper, ServiceOptions options, Step step) throws IOException, InterruptedException {
        Service service = new Service(shipper, options);
        Thread hook = new Thread(service::stop, "stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            service.loop(step);
            shipper.spool().tryFlush(LAST_FLUSH);
            shipper.close();
            ProcessHandle.current().children().forEach(ProcessHandle::destroy);
            service.stopped.countDown();
            hook.join();
            return 0;
        } finally {
            if (service.stopping.getCount() > 0) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        }
    }

    private void loop(Step step) throws IOException, InterruptedException {
        long pause = 0;
        while (!stopping.await(pause, TimeUnit.MILLISECONDS)) {
            pause = step.tick() ? 1 : PollScheduler.TICK.toMillis();
            Instant now = Instant.now();
            tellOfTrouble(now);
            if (now.isAfter(lastMetrics.plus(METRICS_EVERY))) {
                lastMetrics = now;
                options.metricsFile().ifPresent(this::writeMetrics);
            }
            if (now.isAfter(lastSweep.plus(SWEEP_EVERY))) {
                lastSweep = now;
                sweep(shipper);
            }
        }
    }

    static void sweep(Shipper shipper) {
        try {
            CheckpointStore.sweep(shipper.home(), shipper.clock().instant(), Files::exists);
        } catch (IOException e) {
            shipper.notices().accept("Cannot remove old positions from " + shipper.home() + ": " + IoFailures.of(e));
        }
    }

    private void writeMetrics(Path file) {
        try {
            MetricsFile.write(file, shipper.spool());
        } catch (IOException e) {
            shipper.notices().accept("Cannot write the metrics to " + file + ": " + IoFailures.of(e));
        }
    }

    private void tellOfTrouble(Instant now) {
        Optional<String> trouble = shipper.spool().trouble();
        if (trouble.isEmpty()) {
            lastWell = now;
            if (troubleSaid != null) {
                ShipperOptions.say("Kafka takes logs again.");
            }
            troubleSaid = null;
        } else if (!trouble.get().equals(troubleSaid) && now.isAfter(lastWell.plus(TROUBLE_WORTH_SAYING))) {
            ShipperOptions.say(trouble.get() + " Until then, logs wait in the spool.");
            troubleSaid = trouble.get();
        }
    }

    private void stop() {
        stopping.countDown();
        try {
            Runtime.getRuntime().halt(stopped.await(LONGEST_STOP.toSeconds(), TimeUnit.SECONDS) ? 0 : 1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
