package io.jobsift.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.ArrayTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskFilesTest {
    @ParameterizedTest
    @CsvSource({
        "logs/slurm-77_3.out, 77_3",
        "resnet50_77_3.err.gz, 77_3",
        "fit-77-003.log, 77_3",
        "run.o77.3, 77_3",
        "77[3].pbs01.OU, 77_3",
        "2026-03/slurm-77.out,",
        "resnet50-77.out,",
        "/scratch/2026-03/fit.log,",
        "job.log,"
    })
    void knowsATaskByItsFile(String path, String task) {
        assertThat(TaskFiles.of(path).map(ArrayTask::job).orElse(null)).isEqualTo(task);
    }
}
