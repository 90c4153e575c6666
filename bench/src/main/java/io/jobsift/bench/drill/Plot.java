package io.jobsift.bench.drill;

import java.util.random.RandomGenerator;

/** How a made-up job goes. All print steps; they differ in their last words and exit status. */
enum Plot {
    SOUND("Training finished\n", 0),
    HEAP_CORRUPTION("corrupted size vs. prev_size\n", 134),
    OUT_OF_MEMORY("slurmstepd: error: Detected 1 oom_kill event in StepId=7.0.\n", 1),
    /** Only this one line tells it from a sound job, so losing that line gives a wrong VALID. */
    HIDDEN_CRASH("[n1:4410] *** Process received signal ***\n[n1:4410] Signal: Segmentation fault (11)\n", 0);

    private final String lastWords;
    private final int exitCode;

    Plot(String lastWords, int exitCode) {
        this.lastWords = lastWords;
        this.exitCode = exitCode;
    }

    /** Half of all jobs are sound. */
    static Plot draw(RandomGenerator random) {
        return random.nextBoolean() ? SOUND : values()[random.nextInt(1, values().length)];
    }

    static String step(int step, RandomGenerator random) {
        StringBuilder text = new StringBuilder();
        int ranks = random.nextInt(1, 5);
        for (int rank = 0; rank < ranks; rank++) {
            text.append("[rank%d]: read shard %d of größe %d\n".formatted(rank, step, random.nextInt(1000)));
        }
        return text.append("step %d loss 0.%03d\n".formatted(step, random.nextInt(400, 500)))
                .toString();
    }

    String lastWords() {
        return lastWords;
    }

    int exitCode() {
        return exitCode;
    }
}
