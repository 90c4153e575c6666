package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RunMpiSystemIT {
    @Test
    void blamesTheLineOnWhichARankCorruptedItsHeap(@TempDir Path folder) throws IOException {
        Stack stack = Stack.shared();
        String job = Shipped.newId("mpi");

        Outcome outcome = stack.run(
                        "run",
                        "--job",
                        job,
                        "--",
                        "mpirun",
                        "--allow-run-as-root",
                        "--oversubscribe",
                        "-n",
                        4,
                        Shipped.crashProgram(folder))
                .expect(134);
        stack.run("ship", "--pending").expect(0);

        assertThat(outcome.stdout()).contains("rank 0 is at work", "rank 3 is at work");
        Report report = Shipped.finalReport(stack, job);
        assertThat(report.verdict()).isEqualTo(Verdict.INVALID);
        assertThat(report.exitCode()).isEqualTo(134);
        assertThat(report.cause().kind()).isEqualTo(CauseKind.CRASH);
        assertThat(report.cause().source()).isEqualTo("stderr");
        assertThat(outcome.stderr().lines().toList().get(report.cause().line().intValue() - 1))
                .contains("corruption")
                .isEqualTo(report.cause().text());
    }
}
