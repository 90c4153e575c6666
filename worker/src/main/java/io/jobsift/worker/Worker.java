package io.jobsift.worker;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that runs a task again whenever it returns or fails, and says what it is waiting for. Once it is to stop,
 * each of its waits throws {@link CancellationException}, which ends the task.
 */
public final class Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration INTERRUPTED_ENDS_WITHIN = Duration.ofSeconds(10);

    private final CountDownLatch stop = new CountDownLatch(1);
    private final Backoff backoff = new Backoff(Duration.ofMillis(100), Duration.ofSeconds(5));
    private final Function<RuntimeException, String> explain;
    private final Thread thread;
    private volatile @Nullable String trouble;
    private volatile boolean hasWorked;

    public interface Task {
        void run(Worker worker) throws InterruptedException;
    }

    /** {@code explain} makes a sentence of a failure. */
    public Worker(String name, Function<RuntimeException, String> explain, Task task) {
        this.explain = explain;
        this.thread = new Thread(() -> repeat(task), name);
        thread.setDaemon(true);
    }

    public Worker start() {
        thread.start();
        return this;
    }

    /** A worker that is still busy after {@code grace} is interrupted. */
    public static void stopAll(List<Worker> workers, Duration grace) {
        workers.forEach(worker -> worker.stop.countDown());
        try {
            for (Worker worker : workers) {
                worker.thread.join(grace.toMillis());
                worker.thread.interrupt();
                worker.thread.join(INTERRUPTED_ENDS_WITHIN.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat(Task task) {
        try {
            while (running()) {
                retry(() -> run(task));
            }
        } catch (CancellationException e) {
            LOG.debug("{} stopped", thread.getName());
        } finally {
            trouble = "The thread " + thread.getName() + " has stopped.";
        }
    }

    private Worker run(Task task) {
        try {
            task.run(this);
            return this;
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    /** Calls again after each failure, with a growing pause. */
    public <T> T retry(Supplier<T> call) {
        while (true) {
            try {
                return call.get();
            } catch (RuntimeException e) {
                LOG.debug("{} failed", thread.getName(), e);
                backOff(explain.apply(e));
            }
        }
    }

    /** Waits for longer each time, until {@link #healthy}. */
    public void backOff(String reason) {
        if (!running()) {
            throw new CancellationException();
        }
        if (!reason.equals(trouble)) {
            LOG.warn("{}", reason);
        }
        trouble = reason;
        Instant now = Instant.now();
        backoff.failed(now, Duration.ZERO);
        sleep(backoff.remaining(now));
    }

    public void sleep(Duration duration) {
        try {
            if (stop.await(duration.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new CancellationException();
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    /** The task calls this whenever it has got something done. */
    public void healthy() {
        trouble = null;
        hasWorked = true;
        backoff.succeeded();
    }

    public boolean running() {
        return stop.getCount() > 0;
    }

    public boolean hasWorked() {
        return hasWorked;
    }

    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }
}
