package io.jobsift.bench.drill;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;

/** Keeps a busy job and some slow ones running on each node until it is told to finish. */
final class Workload {
    private static final long BEAT_MILLIS = 400;
    private static final int FEWEST_BEATS = 40;
    private static final int MOST_BEATS = 160;
    private static final int BEATS_TO_A_CRASH = 4;

    private static final int SLOW_JOBS_PER_NODE = 3;
    private static final int BEATS_PER_SLOW_STEP = 10;

    private final long seed;
    private final SplittableRandom random;
    private final List<Job> jobs = new CopyOnWriteArrayList<>();
    private final List<Job> running = new CopyOnWriteArrayList<>();
    private final List<Future<?>> endings = new ArrayList<>();
    private final Future<?> printing;
    private volatile boolean finishing;

    Workload(long seed, List<Node> nodes) {
        this.seed = seed;
        random = new SplittableRandom(seed);
        printing = Background.start(() -> print(nodes));
    }

    /** All so far, also those that have ended. */
    List<Job> jobs() {
        return jobs;
    }

    /** Adds a job that starts now and crashes at once, so that a whole incident falls into a fault. */
    void crashOn(Node node) throws IOException {
        start(node, Plot.HEAP_CORRUPTION, BEATS_TO_A_CRASH, 1);
    }

    /** Ends all jobs, and returns when Kafka has them. */
    void finish() throws IOException, InterruptedException {
        finishing = true;
        Background.await(List.of(printing));
        Background.await(endings);
    }

    private void print(List<Node> nodes) throws IOException, InterruptedException {
        for (Node node : nodes) {
            for (int count = 0; count < SLOW_JOBS_PER_NODE; count++) {
                startSlow(node);
            }
        }
        while (!finishing) {
            for (Node node : nodes) {
                if (running.stream().noneMatch(job -> job.node().equals(node) && !job.isSlow())) {
                    startAny(node);
                }
            }
            for (Job job : running) {
                if (job.print()) {
                    end(job);
                }
            }
            Thread.sleep(BEAT_MILLIS);
        }
        for (Job job : running) {
            end(job);
        }
    }

    private synchronized void startAny(Node node) throws IOException {
        start(node, Plot.draw(random), random.nextInt(FEWEST_BEATS, MOST_BEATS), 1);
    }

    /** It lasts through all faults of the run. */
    private synchronized void startSlow(Node node) throws IOException {
        start(node, Plot.draw(random), Integer.MAX_VALUE, BEATS_PER_SLOW_STEP + random.nextInt(BEATS_PER_SLOW_STEP));
    }

    private synchronized void start(Node node, Plot plot, int beats, int beatsPerStep) throws IOException {
        Job job = new Job("%d%03d".formatted(seed, jobs.size()), node, plot, beats, beatsPerStep, random.split());
        jobs.add(job);
        running.add(job);
    }

    private void end(Job job) throws IOException {
        running.remove(job);
        job.printLastWords();
        endings.add(
                Background.start(() -> job.node().end(job.files(), job.plot().exitCode())));
    }
}
