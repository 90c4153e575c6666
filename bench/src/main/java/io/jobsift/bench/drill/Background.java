package io.jobsift.bench.drill;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Work on a thread of its own, whose failure reaches whoever waits for it. */
final class Background {
    private Background() {}

    static Future<?> start(Work work) {
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            work.run();
            return true;
        });
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    static void await(List<Future<?>> tasks) throws IOException, InterruptedException {
        try {
            for (Future<?> task : tasks) {
                task.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    interface Work {
        void run() throws IOException, InterruptedException;
    }
}
