package io.jobsift.bench.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FaultTest {
    private static final int FAULTS = Fault.values().length;

    @Test
    void theFirstSeedsMeetEveryFaultOnceAloneAndTwiceInAPair() {
        List<Fault> all = List.of(Fault.values());

        assertThat(dealtIn(0)).containsExactlyInAnyOrderElementsOf(all);
        assertThat(dealtIn(1))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(all.stream(), all.stream()).toList());
    }

    private static List<Fault> dealtIn(int wave) {
        return LongStream.rangeClosed(1, FAULTS)
                .boxed()
                .flatMap(seed -> Fault.waves(seed).get(wave).stream())
                .toList();
    }
}
