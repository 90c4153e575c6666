package io.jobsift.stack.roles;

import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * What a long-running command has started. SIGTERM or Ctrl-C, even during the start, closes it all in reverse order
 * and ends the process with status 0.
 */
public final class Lifetime {
    /** Nothing is lost by not waiting longer: every part survives a kill. */
    private static final Duration LONGEST_STOP = Duration.ofSeconds(40);

    private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();
    private volatile boolean stopping;
    private volatile int status;

    private Lifetime() {}

    /** The body starts things and then stays. It returns only by failing, and that failure is thrown. */
    public static int run(Body body) throws IOException, InterruptedException {
        Lifetime lifetime = new Lifetime();
        Thread hook = new Thread(lifetime::stop, "stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            body.run(lifetime);
            return 1;
        } catch (LinkageError e) {
            // An error would end only this thread, and be printed only to the log.
            throw new IOException("A library does not load. Is the home on a file system mounted noexec? " + e, e);
        } finally {
            if (lifetime.stopping) {
                // The body failed only because its parts were closed under it.
                hook.join();
            }
            lifetime.status = 1;
            lifetime.closeParts();
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }

    public <T extends AutoCloseable> T add(T part) {
        parts.push(part);
        return part;
    }

    boolean stopping() {
        return stopping;
    }

    private void stop() {
        stopping = true;
        CompletableFuture.delayedExecutor(LONGEST_STOP.toSeconds(), TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(1));
        closeParts();
        Runtime.getRuntime().halt(status);
    }

    private void closeParts() {
        for (AutoCloseable part = parts.poll(); part != null; part = parts.poll()) {
            try {
                part.close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Lifetime.class).warn("A part did not close cleanly", e);
            }
        }
    }

    public interface Body {
        void run(Lifetime lifetime) throws IOException, InterruptedException;
    }
}
