package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.schemas.Check;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The three kinds of run of MLPerf Storage, as version 2 and later start them. */
class StorageBenchmarkTest {
    private static final String LAUNCH = "2026-01-05 10:00:00|STATUS: Running benchmark command:: "
            + "mpirun -n 8 -host a:4,b:4 --bind-to none /opt/venv/bin/dlio_benchmark workload=";
    private static final String CHECKPOINTING = LAUNCH + """
            llama3_8b ++hydra.run.dir=/r/checkpointing/llama3-8b/1 ++workload.checkpoint.num_checkpoints_write=10
            [OUTPUT] 2026-01-05T10:00:09.100000 Running DLIO [Checkpointing] with 8 process(es)
            [OUTPUT] 2026-01-05T10:00:15.100000 Starting saving checkpoint 1 after total step 1 for epoch 1
            """;

    @Test
    void dataGenerationHasNoChecksToMiss() {
        Report report = check(LAUNCH + """
                unet3d_datagen ++hydra.run.dir=/r/training/unet3d/datagen/1 ++workload.dataset.data_folder=/d
                [OUTPUT] 2026-01-05T10:00:09.100000 Running DLIO [Generating data] with 8 process(es)
                [OUTPUT] 2026-01-05T10:00:09.200000 Starting data generation
                [OUTPUT] 2026-01-05T10:07:30.900000 Generation done
                """);

        assertThat(report.verdict()).isEqualTo(Verdict.VALID);
        assertThat(report.checks()).isEmpty();
    }

    @Test
    void checkpointingPassesOnceItHasItsResults() {
        assertThat(check(CHECKPOINTING).checks()).extracting(Check::status).containsExactly(Check.Status.UNKNOWN);
        assertThat(check(CHECKPOINTING + "[METRIC] Checkpoint save I/O Throughput (GB/second): 9.1 (0.2)\n")
                        .checks())
                .extracting(Check::status)
                .containsExactly(Check.Status.PASS);
    }

    @Test
    void trainingThatWritesCheckpointsIsStillTraining() {
        Report report = check(LAUNCH + """
                unet3d_h100 ++workload.checkpoint.checkpoint_folder=/c
                [OUTPUT] 2026-01-05T10:00:09.100000 Running DLIO [Training & Checkpointing] with 8 process(es)
                [METRIC] train_au_meet_expectation: success
                """);

        assertThat(report.checks()).hasSize(3).extracting(Check::status).containsOnly(Check.Status.PASS);
    }

    private static Report check(String log) {
        SourceReader reader = Engine.builtIn().readerWithoutTallies("job.log");
        byte[] bytes = log.getBytes(UTF_8);
        reader.read(bytes, 0, bytes.length, null);
        JobId id = new JobId("local", "job", 0, 0, null);
        return Engine.builtIn().judge(JobFacts.ended(id, Ending.ofExitCode(0), null), List.of(reader.finish()));
    }
}
