package io.jobsift.bench.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/** A made-up job that prints to two files, and remembers when it printed each line. */
final class Job {
    private static final int ONE_BURST_IN = 200;
    private static final int STEPS_IN_A_BURST = 2500;

    private final String id;
    private final Node node;
    private final Plot plot;
    private final int beats;
    private final int beatsPerStep;
    private final RandomGenerator random;
    private final Path out;
    private final Path err;

    /** When the output reached each number of lines. */
    private final TreeMap<Long, Instant> printed = new TreeMap<>();

    private byte[] unwritten = new byte[0];
    private long lines;
    private int beat;
    private int step;

    Job(String id, Node node, Plot plot, int beats, int beatsPerStep, RandomGenerator random) throws IOException {
        this.id = id;
        this.node = node;
        this.plot = plot;
        this.beats = beats;
        this.beatsPerStep = beatsPerStep;
        this.random = random;
        out = node.output().resolve(id + ".out");
        err = node.output().resolve(id + ".err");
        append(err, "Loading modules\n".getBytes(UTF_8));
    }

    String id() {
        return id;
    }

    Node node() {
        return node;
    }

    Plot plot() {
        return plot;
    }

    boolean isSlow() {
        return beatsPerStep > 1;
    }

    List<Path> files() {
        return List.of(err, out);
    }

    /** Prints a step or a burst, and stops anywhere in its last line, as a buffer would. Returns whether it is over. */
    synchronized boolean print() throws IOException {
        if (beat++ % beatsPerStep != 0) {
            return false;
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        text.writeBytes(unwritten);
        int steps = !isSlow() && random.nextInt(ONE_BURST_IN) == 0 ? STEPS_IN_A_BURST : 1;
        for (int count = 0; count < steps; count++) {
            text.writeBytes(Plot.step(++step, random).getBytes(UTF_8));
        }
        byte[] bytes = text.toByteArray();
        int cut = bytes.length - random.nextInt(30);
        append(out, Arrays.copyOf(bytes, cut));
        unwritten = Arrays.copyOfRange(bytes, cut, bytes.length);
        return beat >= beats;
    }

    synchronized void printLastWords() throws IOException {
        append(out, unwritten);
        append(err, plot.lastWords().getBytes(UTF_8));
    }

    /** When the first line beyond that many was printed; empty if there is none. */
    synchronized Optional<Instant> printedAfter(long count) {
        return Optional.ofNullable(printed.higherEntry(count)).map(Map.Entry::getValue);
    }

    private void append(Path file, byte[] bytes) throws IOException {
        Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        for (byte value : bytes) {
            lines += value == '\n' ? 1 : 0;
        }
        printed.putIfAbsent(lines, Instant.now());
    }
}
