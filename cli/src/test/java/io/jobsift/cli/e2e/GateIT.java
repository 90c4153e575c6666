package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code run --gate} and {@code run --stop}, with no stack. */
final class GateIT {
    private static final String CRASH = "echo 'double free or corruption (out)' >&2; ";

    private final Jobsift jobsift = Jobsift.alone();

    @TempDir
    Path folder;

    @Test
    void aGateLetsAGoodRunPassInSilenceEvenWithoutAHome() throws IOException {
        Outcome outcome = Jobsift.at(Files.createFile(folder.resolve("file")))
                .run("run", "--gate", "--", "echo", "fine")
                .expect(0);

        assertThat(outcome.stdout()).isEqualTo("fine\n");
        assertThat(outcome.stderr()).doesNotContain("VALID");
    }

    @Test
    void aGateSeesAFaultInOutputThatOverflowsTheSpool() {
        String script = "seq 500000; " + CRASH + "seq 500000";

        Outcome outcome = jobsift.run("run", "--gate", "--spool-limit", "1MiB", "--", "sh", "-c", script)
                .expect(20);

        assertThat(outcome.stderr()).contains("INVALID  sh  ", "Cause");
        assertThat(outcome.stdout()).doesNotContain("INVALID");
    }

    @Test
    void aGateThatCannotJudgeStaysShut() {
        Path witness = folder.resolve("ran");

        jobsift.with("PMI_FD", "5")
                .run("run", "--stop", "--gate", "--", "touch", witness)
                .expect(30);
        jobsift.with("JOBSIFT_PROCESS_RULES", folder.toString())
                .run("run", "--gate", "touch", witness)
                .expect(2);
        assertThat(witness).doesNotExist();

        jobsift.with("PMI_FD", "5").run("run", "--stop", "touch", witness).expect(0);
        assertThat(witness).exists();
    }

    @Test
    void aStopEndsTheDoomedCommandWithItsOrphansAndLeavesItsCaller() throws IOException {
        String script = "(setsid sleep 600 & echo $!); " + CRASH + "sleep 600";

        Outcome outcome = jobsift.run("run", "--stop", "--grace", "1s", "--", "sh", "-c", script)
                .expect(20);

        assertThat(outcome.stderr()).contains("no work since line 1 of stderr");
        Path orphan = Path.of("/proc", outcome.stdout().strip(), "status");
        assertThat(Files.notExists(orphan) || Files.readString(orphan).contains("State:\tZ"))
                .isTrue();
    }

    @Test
    void aSilentCommandIsStoppedAsAHangThoughItExitsWithZero() {
        String script = "trap 'exit 0' TERM; echo ready; sleep 600 & wait";

        Outcome outcome = jobsift.run("run", "--gate", "--stop-after-silence", "1s", "sh", "-c", script)
                .expect(20);

        assertThat(outcome.stderr()).contains("INVALID  sh  The command printed nothing for");
    }

    @Test
    void aCommandThatIsNotStoppedKeepsItsStatus() {
        jobsift.run("run", "--stop", "--stop-after-silence", "5m", "--", "sh", "-c", CRASH + "exit 3")
                .expect(3);
    }
}
