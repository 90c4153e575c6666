package io.jobsift.alerts;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.alerts.kafka.Consumers;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that runs a task until it is stopped, and starts it afresh after any failure. */
public final class Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Thread thread;
    private final CountDownLatch stop = new CountDownLatch(1);
    private volatile @Nullable String trouble;

    private Worker(String name, String failing, Task task) {
        thread = new Thread(() -> run(failing, task), name);
        thread.setDaemon(true);
    }

    /** {@code failing} starts the sentence that reports a failure. */
    static Worker start(String name, String failing, Task task) {
        Worker worker = new Worker(name, failing, task);
        worker.thread.start();
        return worker;
    }

    public boolean running() {
        return stop.getCount() > 0;
    }

    /** The task calls this when it works again. */
    public void healthy() {
        trouble = null;
    }

    Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    void stop() {
        stop.countDown();
    }

    void join() throws InterruptedException {
        thread.join(Consumers.PATIENCE.toMillis());
    }

    private void run(String failing, Task task) {
        try {
            do {
                try {
                    task.run(this);
                } catch (RuntimeException e) {
                    String failure = failing + ": " + rootMessage(e);
                    if (trouble == null && running()) {
                        LOG.warn("{}. Trying again.", failure);
                    }
                    trouble = failure;
                }
            } while (!stop.await(PAUSE.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String rootMessage(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null ? rootMessage(cause) : requireNonNullElse(failure.getMessage(), failure.toString());
    }

    interface Task {
        void run(Worker worker) throws InterruptedException;
    }
}
