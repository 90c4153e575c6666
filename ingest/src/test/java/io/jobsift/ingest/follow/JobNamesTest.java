package io.jobsift.ingest.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.ingest.file.NamedFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JobNamesTest {
    @ParameterizedTest
    @CsvSource({
        "slurm-12.out,12", "slurm-12_3.out,12_3", "slurm-12.out.gz,12", "solver.o12,12", "solver.e12,12",
                "solver.o12.3,12_3",
        "12.server.OU,12", "lsf.o12,12", "12.out,12", "flux-f2Ab.out,f2Ab", "train.log,train.log",
                "runs/exp-a7/train.log,a7"
    })
    void knowsTheUsualNamesAndAPattern(String file, String job) {
        JobNames names = new JobNames("local", null, null, null, "exp-(\\w+)/");

        assertThat(names.of(NamedFile.of(Path.of("/logs", file))).job()).isEqualTo(job);
    }

    @Test
    void refusesAPatternWithoutAGroup() {
        assertThatThrownBy(() -> new JobNames("local", null, null, null, "run-\\d+"))
                .hasMessageContaining("needs a group");
    }
}
