package io.jobsift.cli.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on items on every core, and hands the results to the calling thread in the items' order. */
final class InOrder {
    /** What a thread needs for its reader and for the dictionary of {@code xz -9}. */
    private static final long HEAP_PER_THREAD = 96L << 20;

    /** How far the other threads may run ahead of a long item. */
    private static final int MOST_WAITING = 512;

    private InOrder() {}

    static <T, R> void map(List<T> items, Function<T, R> work, Consumer<R> results) {
        Runtime runtime = Runtime.getRuntime();
        ExecutorService threads = Executors.newFixedThreadPool(
                (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_THREAD)));
        try {
            Deque<CompletableFuture<R>> waiting = new ArrayDeque<>();
            for (T item : items) {
                waiting.add(CompletableFuture.supplyAsync(() -> work.apply(item), threads));
                if (waiting.size() == MOST_WAITING) {
                    results.accept(waiting.remove().join());
                }
            }
            while (!waiting.isEmpty()) {
                results.accept(waiting.remove().join());
            }
        } finally {
            threads.shutdownNow();
        }
    }
}
