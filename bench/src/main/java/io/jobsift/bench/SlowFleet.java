package io.jobsift.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Many jobs that each print a banner and then one line of progress at a steady pace, as a real cluster's do. */
final class SlowFleet {
    private static final int BANNER_LINES = 100;
    private static final int FIRST_ID = 1000;

    private final List<Path> folders = new ArrayList<>();
    private final List<Path> logs = new ArrayList<>();
    private long steps;
    private long otherLines;
    private int victims;

    /** Each folder is for one shipper. */
    SlowFleet(Lab lab, int jobs, int shippers) throws IOException {
        for (int shipper = 0; shipper < shippers; shipper++) {
            folders.add(lab.folder("fleet"));
        }
        String banner = IntStream.range(0, BANNER_LINES)
                .mapToObj(line -> "%s %s set up with %d entries\n"
                        .formatted(Printer.KINDS.get(line / 10), Printer.NOUNS.get(line % 10), line))
                .collect(Collectors.joining());
        for (int job = 0; job < jobs; job++) {
            logs.add(Files.writeString(
                    folders.get(job % shippers).resolve("slurm-" + (FIRST_ID + job) + ".out"), banner));
        }
        otherLines = (long) jobs * BANNER_LINES;
    }

    List<Path> folders() {
        return folders;
    }

    long lines() {
        return steps + otherLines;
    }

    /** Every job prints a line in each {@code pace}, for so long. {@code eachSecond} runs in between. */
    void print(Duration pace, Duration time, Lab.Action eachSecond) throws IOException, InterruptedException {
        long start = System.nanoTime();
        long nanosPerLine = pace.toNanos() / logs.size();
        long seconds = 0;
        for (long line = 0; line * nanosPerLine < time.toNanos(); line++) {
            TimeUnit.NANOSECONDS.sleep(start + line * nanosPerLine - System.nanoTime());
            String text = String.format(
                    Locale.ROOT, "step %d/900 loss %.4f", steps / logs.size() + 1, 2 / (1 + steps / 9000.0));
            append(logs.get((int) (steps++ % logs.size())), text);
            if (TimeUnit.NANOSECONDS.toSeconds(line * nanosPerLine) > seconds) {
                seconds++;
                eachSecond.run();
            }
        }
    }

    /** Has the next of the jobs print a line out of turn, and returns its id. */
    String say(String line) throws IOException {
        int job = victims++ % logs.size();
        append(logs.get(job), line);
        otherLines++;
        return Integer.toString(FIRST_ID + job);
    }

    private static void append(Path log, String line) throws IOException {
        Files.writeString(log, line + "\n", StandardOpenOption.APPEND);
    }
}
