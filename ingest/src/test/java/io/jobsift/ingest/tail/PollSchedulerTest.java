package io.jobsift.ingest.tail;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class PollSchedulerTest {
    @Test
    void pollsALivelyItemAtEveryTickAndAThousandQuietOnesInTurn() {
        PollScheduler<Integer> turns = new PollScheduler<>();
        IntStream.rangeClosed(0, 1000).forEach(turns::add);
        int[] polls = new int[1001];
        for (int tick = 0; tick < 110; tick++) {
            if (tick == 100) {
                Arrays.fill(polls, 0);
            }
            turns.tick(
                    item -> {
                        polls[item]++;
                        return item == 0 ? PollScheduler.Activity.CHANGED : PollScheduler.Activity.QUIET;
                    },
                    _item -> 1);
        }

        assertThat(polls[0]).isEqualTo(10);
        assertThat(Arrays.copyOfRange(polls, 1, polls.length)).containsOnly(1);
    }
}
