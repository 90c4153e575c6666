package io.jobsift.search.indexer;

import io.jobsift.search.client.SearchUnavailableException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that keeps trying, says what it is waiting for, and stops when it is asked to. */
final class Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration STOPS_WITHIN = Duration.ofSeconds(10);

    private final CountDownLatch stop = new CountDownLatch(1);
    private final Thread thread;
    private volatile @Nullable String trouble = "The indexer is starting.";
    private Duration pause = FIRST_PAUSE;

    /** The work is begun again whenever it returns or fails. */
    Worker(String name, Consumer<Worker> work) {
        thread = new Thread(() -> repeat(work), name);
        thread.setDaemon(true);
    }

    Worker start() {
        thread.start();
        return this;
    }

    private void repeat(Consumer<Worker> work) {
        try {
            while (stop.getCount() > 0) {
                try {
                    work.accept(this);
                } catch (RuntimeException e) {
                    checkRunning();
                    LOG.debug("{} failed", thread.getName(), e);
                    backOff(
                            e instanceof SearchUnavailableException
                                    ? String.valueOf(e.getMessage())
                                    : "The indexer failed, and tries again: " + e);
                }
            }
        } catch (CancellationException e) {
            LOG.debug("{} stopped", thread.getName());
        } finally {
            trouble = "The indexer has stopped.";
        }
    }

    Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    void allIsWell() {
        trouble = null;
        pause = FIRST_PAUSE;
    }

    /** Waits for longer each time, until {@link #allIsWell}. */
    void backOff(String reason) {
        checkRunning();
        if (!reason.equals(trouble)) {
            LOG.warn("{}", reason);
        }
        trouble = reason;
        sleep(pause);
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
    }

    /** Like every wait here, it throws {@link CancellationException} once the worker is to stop. */
    void sleep(Duration duration) {
        try {
            if (stop.await(duration.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new CancellationException();
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    void checkRunning() {
        if (stop.getCount() == 0) {
            throw new CancellationException();
        }
    }

    void askToStop() {
        stop.countDown();
    }

    /** A call that hangs is interrupted. Whatever was not committed is read again by the next indexer. */
    void awaitStop() {
        try {
            thread.join(STOPS_WITHIN.toMillis() / 10);
            thread.interrupt();
            thread.join(STOPS_WITHIN.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
