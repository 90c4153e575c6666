package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All jobs run at once, since the one that hits its time limit takes over a minute. */
final class SlurmSystemIT {
    @TempDir
    static Path folder;

    private static Stack stack;
    private static SlurmCluster slurm;
    private static Running reader;
    private static String timedOut;
    private static String clean;
    private static String crashed;
    private static String cancelled;
    private static String requeued;
    private static String array;
    private static String linked;
    private static String unwatched;

    @BeforeAll
    static void runJobs() throws IOException {
        slurm = new SlurmCluster(folder);
        timedOut = slurm.submit("nobody", "echo working; sleep 600", "--time=1");
        stack = Stack.shared();
        Path crash = Shipped.crashProgram(slurm.work());
        Path secret = Files.writeString(slurm.work().resolve("secret"), "corrupted size vs. prev_size\n");
        Files.setLastModifiedTime(secret, FileTime.from(Instant.now().plusSeconds(120)));
        linked = slurm.submit("nobody", "ln -sf secret linked.out", "--output=linked.out");
        await().atMost(Running.PATIENCE)
                .until(() -> Files.isSymbolicLink(slurm.work().resolve("linked.out")));
        reader = startReader();
        clean = slurm.submit(
                "nobody", "echo result 42", "--job-name=a b|c", "--output=%x-%4j.txt", "--error=%u.%j.err");
        crashed = slurm.submit(
                "daemon",
                "mpirun --oversubscribe --mca oob_tcp_if_include lo --mca btl self,vader -n 4 " + crash,
                "--ntasks=4");
        cancelled = slurm.submit("nobody", "echo working; sleep 600");
        requeued = slurm.submit(
                "daemon", "[ -n \"$SLURM_RESTART_COUNT\" ] || { echo first; echo try; sleep 600; }; echo second try");
        array = slurm.submit(
                "nobody", "echo task $SLURM_ARRAY_TASK_ID; exit $((SLURM_ARRAY_TASK_ID - 1))", "--array=1-2");
        Shipped.report(stack, cancelled, report -> report.lines() == 1);
        Shipped.report(stack, requeued, report -> report.lines() == 2);

        reader.kill();
        slurm.run("scancel", cancelled);
        unwatched = slurm.submit("daemon", "echo brief; exit 3", "--output=brief-%j.log");
        reader = startReader();
        slurm.run("scontrol", "requeue", requeued);
    }

    private static Running startReader() {
        return stack.jobsift()
                .with("PATH", slurm.tools() + ":" + System.getenv("PATH"))
                .start("slurm", "--interval", 1, "--hook-dir", slurm.hookFolder());
    }

    @AfterAll
    static void stop() {
        try (SlurmCluster cluster = slurm) {
            if (reader != null) {
                reader.stop().expect(0);
            }
        }
    }

    @Test
    void aCleanJobIsValid() {
        Report report = expect(clean, "nobody", Verdict.VALID, "COMPLETED");
        assertThat(report.cluster()).isEqualTo("testbed");
        assertThat(report.lines()).isEqualTo(1);
    }

    @Test
    void anMpiCrashIsBlamedOnTheHeap() {
        Report report = expect(crashed, "daemon", Verdict.INVALID, "FAILED");
        assertThat(report.cause().kind()).isEqualTo(CauseKind.CRASH);
        assertThat(report.cause().text()).contains("corruption");
    }

    @Test
    void aJobCancelledWhileTheReaderWasDownSaysSo() {
        assertThat(expect(cancelled, "nobody", Verdict.INVALID, "CANCELLED")
                        .cause()
                        .kind())
                .isEqualTo(CauseKind.CANCELLED);
    }

    @Test
    void aRequeuedJobHasAReportForEachAttempt() {
        Shipped.report(stack, requeued, report -> report.attempt() == 1);
        assertThat(expect(requeued, "daemon", Verdict.VALID, "COMPLETED").lines())
                .isEqualTo(1);
        assertThat(stack.run("jobs", "--json").jsonLines(Report.class))
                .filteredOn(report -> report.job().equals(requeued)
                        && report.attempt() == 0
                        && report.cluster().equals("testbed"))
                .singleElement()
                .satisfies(first -> {
                    assertThat(first.verdict()).isEqualTo(Verdict.INVALID);
                    assertThat(first.schedulerState()).isEqualTo("REQUEUED");
                });
    }

    @Test
    void eachTaskOfAnArrayIsAJob() {
        assertThat(expect(array + "_1", "nobody", Verdict.VALID, "COMPLETED").lines())
                .isEqualTo(1);
        assertThat(expect(array + "_2", "nobody", Verdict.INVALID, "FAILED").exitCode())
                .isEqualTo(1);
    }

    @Test
    void aJobThatHitsItsTimeLimitSaysSo() {
        assertThat(expect(timedOut, "nobody", Verdict.INVALID, "TIMEOUT")
                        .cause()
                        .kind())
                .isEqualTo(CauseKind.TIME_LIMIT);
    }

    @Test
    void aJobThatStartedAndEndedAroundARestartIsNotMissed() {
        Report report = expect(unwatched, "daemon", Verdict.INVALID, "FAILED");
        assertThat(report.exitCode()).isEqualTo(3);
        assertThat(report.lines()).isEqualTo(1);
    }

    @Test
    void aLinkToAnotherUsersFileGivesNothingAway() {
        Report report = expect(linked, "nobody", Verdict.UNKNOWN, "COMPLETED");
        assertThat(report.lines()).isZero();
        assertThat(report.missing()).anyMatch(note -> note.contains("not a regular file of the job's owner"));
    }

    private static Report expect(String job, String owner, Verdict verdict, String state) {
        Report report = Shipped.report(
                stack, job, seen -> seen.isFinal() && seen.cluster().equals("testbed"));
        assertThat(report.verdict()).as("%s", report).isEqualTo(verdict);
        assertThat(report.owner()).isEqualTo(owner);
        assertThat(report.schedulerState()).isEqualTo(state);
        return report;
    }
}
