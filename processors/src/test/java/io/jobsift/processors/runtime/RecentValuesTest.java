package io.jobsift.processors.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecentValuesTest {
    private long now;
    private final RecentValues<String> recent = new RecentValues<>(() -> now);

    @Test
    void keepsWhatIsInUseAndDropsTheRestAfterTwoGenerations() {
        recent.put("finished", "a");
        for (int generation = 0; generation < 2; generation++) {
            assertThat(recent.get("finished")).isEqualTo("a");
            now += RecentValues.GENERATION_MILLIS;
            recent.put("running", "b" + generation);
        }

        assertThat(recent.get("finished")).isNull();
        assertThat(recent.get("running")).isEqualTo("b1");
    }

    @Test
    void holdsNoMoreThanTwoGenerationsOfAFlood() {
        int flood = 3 * RecentValues.GENERATION_SIZE;
        IntStream.range(0, flood).forEach(key -> recent.put("" + key, "value"));

        assertThat(IntStream.range(0, flood).filter(key -> recent.get("" + key) != null))
                .hasSize(2 * RecentValues.GENERATION_SIZE);
    }

    @Test
    void aValueThatIsRemovedDoesNotComeBackFromTheOlderGeneration() {
        recent.put("job", "a");
        now += RecentValues.GENERATION_MILLIS;
        recent.put("other", "b");
        recent.remove("job");

        assertThat(recent.get("job")).isNull();
    }
}
