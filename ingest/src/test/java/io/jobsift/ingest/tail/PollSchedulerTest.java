package io.jobsift.ingest.tail;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PollSchedulerTest {
    private static final class Job implements PollScheduler.Item {
        private final boolean loud;
        private int looks;
        private int glances;
        private boolean sameSize;

        Job(boolean loud) {
            this.loud = loud;
        }

        @Override
        public boolean poll() {
            looks++;
            return loud;
        }

        @Override
        public boolean pollActive() {
            return poll();
        }

        @Override
        public boolean looksUnchanged() {
            glances++;
            return sameSize;
        }

        @Override
        public int files() {
            return 1;
        }
    }

    @ParameterizedTest
    @CsvSource({"100,40", "400,10", "10000,5"})
    void looksAtALoudJobInEveryTickAndAtQuietOnesInTurn(int count, int looks) {
        PollScheduler<Job> turns = new PollScheduler<>();
        List<Job> jobs =
                IntStream.range(0, count).mapToObj(i -> new Job(i == 0)).toList();
        jobs.forEach(turns::add);
        turns.tick();
        jobs.forEach(job -> job.looks = 0);

        IntStream.range(0, 40).forEach(_tick -> turns.tick());

        assertThat(jobs.get(0).looks).isEqualTo(40);
        assertThat(jobs.subList(1, count)).allMatch(job -> job.looks == looks);
    }

    @ParameterizedTest
    @CsvSource({"100,0,200", "400,40,10", "10000,20,5"})
    void beyondAHundredFilesFourTurnsInFiveAreAGlance(int count, int glances, int looks) {
        PollScheduler<Job> turns = new PollScheduler<>();
        List<Job> jobs = Stream.generate(() -> new Job(false)).limit(count).toList();
        jobs.forEach(turns::add);
        turns.tick();
        for (Job job : jobs) {
            job.looks = 0;
            job.sameSize = true;
        }

        IntStream.range(0, 200).forEach(_tick -> turns.tick());

        assertThat(jobs).allMatch(job -> job.glances == glances && job.looks == looks);
    }
}
