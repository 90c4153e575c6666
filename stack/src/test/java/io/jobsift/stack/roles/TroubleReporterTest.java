package io.jobsift.stack.roles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TroubleReporterTest {
    private final List<String> said = new ArrayList<>();
    private final TroubleReporter reporter = new TroubleReporter(said::add);

    @Test
    void saysNothingOfAHiccup() {
        reporter.see(List.of("index: rebalancing"));
        reporter.see(List.of());

        assertThat(said).isEmpty();
    }

    @Test
    void tellsOfALastingTroubleOnceAndOfItsEnd() {
        IntStream.range(0, 4).forEach(look -> reporter.see(List.of("index: no answer")));
        reporter.see(List.of());
        reporter.see(List.of());

        assertThat(said).containsExactly("index: no answer", "All is working again.");
    }
}
