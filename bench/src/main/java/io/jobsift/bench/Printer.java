package io.jobsift.bench;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Prints what the ranks of a made-up job would, under stacked prefixes, about 100 bytes to a line. */
final class Printer {
    static final List<String> VERBS =
            List.of("reading writing packing sorting merging refining balancing scanning mapping updating".split(" "));
    static final List<String> KINDS =
            List.of("alpha coarse inner outer north south ghost dense sparse local remote shared".split(" "));
    static final List<String> NOUNS =
            List.of("halo mesh block index tile field particles buffer shard table graph boundary".split(" "));

    private static final List<String> BURST = List.of(
            "../../../../../../src/mca/gds/shmem/gds_shmem.c at line 1958",
            "../../../../../../src/mca/gds/shmem/gds_shmem.c at line 1966",
            "../../../../../src/mca/gds/base/gds_base_fns.c at line 238",
            "../../../../../src/mca/gds/base/gds_base_fns.c at line 255",
            "../../../src/server/pmix_server.c at line 3409");
    private static final int CRASH_LINES = 5;
    private static final int LINES_PER_SECOND = 500;
    private static final int LINES_PER_STEP = 100;

    private final JobLog.Recipe recipe;
    private final SplittableRandom random;
    private final StringBuilder text = new StringBuilder();
    private long lines;
    private long burstLines;
    private long crashLine;

    Printer(JobLog.Recipe recipe, long seed) {
        this.recipe = recipe;
        random = new SplittableRandom(seed);
    }

    long lines() {
        return lines;
    }

    long burstLines() {
        return burstLines;
    }

    long crashLine() {
        return crashLine;
    }

    /** The next whole lines of one rank, good until the next call. */
    CharSequence next() {
        text.setLength(0);
        int rank = random.nextInt(recipe.ranks());
        int pid = 20_000 + rank * 7;
        String process = "n" + padded(rank / 16, 3) + ":" + pid;
        boolean fails = recipe.mix() != JobLog.Mix.HEALTHY;
        double draw = random.nextDouble();
        if (fails && crashLine == 0 && lines >= Math.min(recipe.lines() * 0.9, recipe.lines() - 2 * CRASH_LINES)) {
            crash("[" + process + "] ");
        } else if (fails && draw < 0.08 && lines + BURST.size() <= recipe.lines()) {
            BURST.forEach(place -> line("[" + process + "] PMIX ERROR: PMIX_ERR_NOMEM in file " + place));
            burstLines += BURST.size();
        } else if (recipe.mix() == JobLog.Mix.VARIED && random.nextBoolean()) {
            line(varied());
        } else if (draw < 0.55) {
            line("[1," + rank + "]<stderr>:" + clock() + " INFO step " + lines / LINES_PER_STEP + "/"
                    + (recipe.lines() - 1) / LINES_PER_STEP + " loss " + decimal(0, 2, 5) + " samples/s "
                    + decimal(900, 1100, 1) + tail());
        } else if (draw < 0.70) {
            line(process + ":" + (pid + 3) + " [" + rank % 8 + "] NCCL INFO AllReduce: opCount "
                    + Long.toHexString(lines) + " sendbuff 0x7f"
                    + HexFormat.of().toHexDigits(random.nextLong(), 10)
                    + " count " + random.nextInt(1 << 20) + tail());
        } else {
            String label = Integer.toString(rank);
            line(" ".repeat(Math.max(0, 4 - label.length())) + label + ": " + clock() + " DEBUG " + any(VERBS) + " "
                    + any(KINDS) + " " + any(NOUNS) + " " + random.nextInt(100_000) + " took " + decimal(0, 90, 2)
                    + " ms" + tail());
        }
        return text;
    }

    private String varied() {
        int done = random.nextInt(99);
        return switch (random.nextInt(10)) {
            case 0, 1 -> bar(done) + "\r" + bar(done + 1);
            case 2, 3, 4, 5 ->
                String.format(
                        Locale.ROOT,
                        "%8d %14.6e %14.6e %10.4f",
                        lines,
                        random.nextGaussian(),
                        random.nextGaussian(),
                        random.nextDouble(300));
            case 6 ->
                NOUNS.stream()
                        .map(noun -> "'" + noun + "_norm': " + decimal(0, 9, 7))
                        .collect(Collectors.joining(", ", "{", "}"))
                        .repeat(3);
            default ->
                any(VERBS) + " /scratch/" + any(KINDS) + "/" + any(NOUNS) + "/" + any(NOUNS) + "_" + lines + ".h5";
        };
    }

    private String bar(int done) {
        return String.format(
                Locale.ROOT,
                "%3d%%|%-10s| %d/100 [00:%02d<00:%02d, %sit/s]",
                done,
                "#".repeat(done / 10),
                done,
                done / 2,
                50 - done / 2,
                decimal(1, 9, 2));
    }

    private void crash(String prefix) {
        crashLine = lines + 1;
        line(JobLog.CRASH);
        line(prefix + "*** Process received signal ***");
        line(prefix + "Signal: Aborted (6)");
        line(prefix + "[ 0] /lib/x86_64-linux-gnu/libc.so.6(abort+0x12b)[0x7f21c0a32859]");
        line(prefix + "*** End of error message ***");
    }

    private void line(String line) {
        text.append(line).append('\n');
        lines++;
    }

    private String clock() {
        long second = lines / LINES_PER_SECOND;
        return "2026-03-02 " + padded(9 + second / 3600 % 15, 2) + ":" + padded(second / 60 % 60, 2) + ":"
                + padded(second % 60, 2);
    }

    /** Its letters are no hex digits, and spell none of the ten words. */
    private String tail() {
        if (recipe.mix() != JobLog.Mix.DISTINCT) {
            return "";
        }
        StringBuilder word = new StringBuilder(" ");
        random.ints(9, 'g', 'z' + 1).forEach(word::appendCodePoint);
        return word.toString();
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    private String decimal(int from, int to, int places) {
        return random.nextInt(from, to) + "." + padded(random.nextInt((int) Math.pow(10, places)), places);
    }

    private static String padded(long number, int digits) {
        String plain = Long.toString(number);
        return "0".repeat(Math.max(0, digits - plain.length())) + plain;
    }
}
