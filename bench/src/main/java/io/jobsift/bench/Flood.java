package io.jobsift.bench;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** A job that appends the same log to its file again and again, on a fixed beat however far behind its readers are. */
final class Flood {
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final FutureTask<Long> printing;

    Flood(JobLog piece, Duration beat, Path file) {
        printing = new FutureTask<>(() -> print(piece, beat, file));
        Thread thread = new Thread(printing, "flood");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns the lines that it printed. */
    long stop() throws IOException, InterruptedException {
        stopping.countDown();
        try {
            return printing.get();
        } catch (ExecutionException e) {
            throw new IOException("The flood could not be written", e);
        }
    }

    private long print(JobLog piece, Duration beat, Path file) throws IOException, InterruptedException {
        long lines = 0;
        long next = System.nanoTime();
        try (FileChannel from = FileChannel.open(piece.file());
                FileChannel to = FileChannel.open(file, StandardOpenOption.WRITE)) {
            do {
                long done = 0;
                while (done < from.size()) {
                    done += from.transferTo(done, from.size() - done, to);
                }
                lines += piece.lines();
                next += beat.toNanos();
            } while (!stopping.await(next - System.nanoTime(), TimeUnit.NANOSECONDS));
        }
        return lines;
    }
}
