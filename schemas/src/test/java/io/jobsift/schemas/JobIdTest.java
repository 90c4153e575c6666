package io.jobsift.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobIdTest {
    private static final JobId ANAS = new JobId("hpc", "12_3", 0, 0, "ana");

    @Test
    void twoOwnersShareAnAddressButNoKey() {
        JobId ana = ANAS.keyed("ana", true);
        JobId bob = ANAS.keyed("bob", true);

        assertThat(ana.address()).isEqualTo(bob.address());
        assertThat(List.of(ana.key(), bob.key(), ana.address())).doesNotHaveDuplicates();
    }

    @Test
    void anIdOfVersionOneKeepsItsKey() {
        byte[] stored = """
                {"cluster": "hpc", "job": "12_3", "submitted": 0, "attempt": 0, "owner": "ana"}""".getBytes(UTF_8);

        assertThat(Json.readStrictly(stored, 0, stored.length, JobId.class).key())
                .isEqualTo(Ids.of("hpc", "12_3", 0, 0));
    }

    @Test
    void aStepTravelsWithTheIdAndChangesNoKey() {
        JobId step = ANAS.inStep(new Step("n1.77", "solve"));

        assertThat(Json.read(Json.bytes(step), JobId.class)).isEqualTo(step);
        assertThat(step.key()).isEqualTo(ANAS.key());
    }

    @Test
    void onlyTwoNumbersNameATaskOfAnArray() {
        assertThat(ANAS.arrayTask()).contains(new ArrayTask("12", 3));
        assertThat(Stream.of("12", "run_3", "12_03", "12_3_4", "12_99999999999").map(ArrayTask::of))
                .containsOnly(Optional.empty());
    }
}
