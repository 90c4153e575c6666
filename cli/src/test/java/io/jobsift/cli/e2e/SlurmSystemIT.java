package io.jobsift.cli.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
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
    private static String hiddenCrash;
    private static String stepFile;
    private static String redirected;
    private static String silent;
    private static String resized;
    private static String heterogeneous;
    private static String byHost;
    private static String firstInFile;
    private static String secondInFile;
    private static String throttled;
    private static String scripted;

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
        submitJobsWithStepsAndOtherFiles();
    }

    private static void submitJobsWithStepsAndOtherFiles() throws IOException {
        String crash = "echo corrupted size vs. prev_size";
        hiddenCrash = slurm.submit(
                "nobody",
                "srun -J solver sh -c 'kill -SEGV $$' >/dev/null 2>&1; echo next",
                "--mem=100M",
                "--mail-user=ana@example.org",
                "--mail-type=END");
        stepFile = slurm.submit("nobody", "srun --output=step-%s.log " + crash + "; echo done");
        redirected = slurm.submit("daemon", "cp /bin/true a.out; " + crash + " >run.log 2>&1; cp run.log kept");
        silent = slurm.submit("nobody", "true");
        resized = slurm.submit(
                "nobody",
                "echo two; sleep 3; scontrol update JobId=$SLURM_JOB_ID NumNodes=1 >/dev/null; sleep 4; echo one",
                "--nodes=2",
                "--time=90");
        heterogeneous = slurm.submitFile("nobody", "both.sh", """
                #!/bin/sh
                #SBATCH --nodelist=n1
                #SBATCH hetjob
                #SBATCH --nodelist=n2 --ntasks=2
                srun --het-group=1 -J second false 2>/dev/null
                echo done
                """);
        scripted = slurm.submitFile("daemon", "solve.sh", """
                #!/bin/sh
                #SBATCH -o %x.%j.txt
                echo solving
                echo corrupted size vs. prev_size >solve.log
                """);
        byHost = slurm.submit("nobody", "echo result 42", "--output=on-%N.txt");
        // The reader must look at the file between this line and the next job, also on a busy machine.
        firstInFile =
                slurm.submit("nobody", "sleep 4; " + crash + "; sleep 6", "--output=all.log", "--open-mode=append");
        secondInFile = slurm.submit(
                "nobody",
                "sleep 2; echo result 42",
                "--output=all.log",
                "--open-mode=append",
                "--dependency=afterany:" + firstInFile);
        throttled = slurm.submit("nobody", "echo working; sleep 600", "--array=1-4%1");
        Shipped.report(stack, throttled + "_1", report -> report.lines() == 1);
        slurm.run("scancel", throttled);
    }

    private static Running startReader() {
        return onCluster(stack.jobsift()).start("slurm", "--interval", 1, "--hook-dir", slurm.hookFolder());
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
    void aRunInsideAFollowedJobIsAStepOfIt() throws IOException {
        String job = slurm.submit("root", "echo working; until [ -e stepped ]; do sleep 0.2; done; exit 1");
        Shipped.report(stack, job, report -> report.lines() == 1);
        stack.jobsift()
                .with("PATH", slurm.tools() + ":" + System.getenv("PATH"))
                .with("SLURM_JOB_ID", job)
                .with("SLURM_CLUSTER_NAME", "testbed")
                .run("run", "--", "echo", "a step")
                .expect(0);
        assertThat(Shipped.report(stack, job, report -> report.lines() == 2).isFinal())
                .isFalse();

        Files.createFile(slurm.work().resolve("stepped"));

        assertThat(Shipped.finalReport(stack, job).verdict()).isEqualTo(Verdict.INVALID);
        assertThat(stack.run("jobs", "--json", "--job", job, "--cluster", "testbed")
                        .jsonLines(Report.class))
                .hasSize(1);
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

    @Test
    void aStepThatCrashedUnseenIsNamed() {
        Report report = finalReport(hiddenCrash);

        assertThat(report.verdict()).isIn(Verdict.SUSPECT, Verdict.INVALID);
        assertThat(Json.text(report.findings())).contains(hiddenCrash + ".0", "solver", "SIGSEGV");
        assertThat(report.info().memoryLimitBytes()).isEqualTo(100L << 20);
        assertThat(report.info().mailUser()).isEqualTo("ana@example.org");
    }

    @Test
    void outputThatWentElsewhereIsRead() {
        assertThat(expect(stepFile, "nobody", Verdict.INVALID, "COMPLETED")
                        .cause()
                        .source())
                .isEqualTo("step-0.log");
        assertThat(expect(redirected, "daemon", Verdict.INVALID, "COMPLETED"))
                .extracting(report -> report.cause().source(), Report::lines)
                .containsExactly("run.log", 1L);
    }

    @Test
    void aJobOfWhichNothingWasReadIsUnknown() {
        assertThat(expect(silent, "nobody", Verdict.UNKNOWN, "COMPLETED").missing())
                .anyMatch(note -> note.contains("printed nothing"));
    }

    @Test
    void aResizeDoesNotEndAJob() {
        Report report = expect(resized, "nobody", Verdict.VALID, "COMPLETED");

        assertThat(report.attempt()).isZero();
        assertThat(report.lines()).isEqualTo(2);
        assertThat(report.info().timeLimitSeconds()).isEqualTo(5400);
    }

    @Test
    void aHeterogeneousJobHasOneReport() {
        Report report = finalReport(heterogeneous);

        assertThat(report.info().hosts()).containsExactly("n1", "n2");
        assertThat(Json.text(report.findings())).contains(heterogeneous + "+1.0");
        assertThat(stack.run("jobs", "--json").jsonLines(Report.class))
                .noneMatch(other -> other.cluster().equals("testbed")
                        && other.job().equals(String.valueOf(Integer.parseInt(heterogeneous) + 1)));
    }

    @Test
    void theNodeInAFileNameIsTheMachinesName() {
        expect(byHost, "nobody", Verdict.VALID, "COMPLETED");
    }

    @Test
    void jobsThatAppendToOneFileGetTheirOwnLines() {
        assertThat(expect(firstInFile, "nobody", Verdict.INVALID, "COMPLETED").lines())
                .isEqualTo(1);
        assertThat(expect(secondInFile, "nobody", Verdict.VALID, "COMPLETED").lines())
                .isEqualTo(1);
    }

    @Test
    void aTaskThatWasCancelledWhileItWaitedHasAReport() {
        assertThat(expect(throttled + "_4", "nobody", Verdict.INVALID, "CANCELLED")
                        .info()
                        .arrayTasks())
                .hasToString("1-4");
    }

    @Test
    void underPrivateDataAReaderThatIsNotRootIsTold() {
        try (Running restricted = onCluster(Jobsift.alone())
                .with("JOBSIFT_JAVA_OPTS", "-Duser.name=nobody")
                .start("slurm")) {
            restricted.awaitThat(() -> restricted.stderr().contains("PrivateData=jobs"));
        }
    }

    @Test
    void checkFindsAJobByItsIdAlsoWhenOnlyAccountingKnowsIt() {
        finalReport(timedOut);
        await().atMost(Running.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> slurm.run("squeue", "--noheader", "--states=all", "--format=%i")
                        .lines()
                        .noneMatch(scripted::equals));

        Report report = check(scripted).expect(20).json(Report.class);

        assertThat(report.cause().source()).isEqualTo("solve.log");
        assertThat(report.lines()).isEqualTo(2);
        assertThat(report.missing()).isEmpty();
        assertThat(check(hiddenCrash).stdout()).contains(hiddenCrash + ".0");
        check(resized).expect(0);
        assertThat(check("999999").expect(2).stderr()).startsWith("Slurm knows no job 999999");
    }

    @Test
    void checkJudgesAnArrayAsOneAndKnowsItsWaitingTasks() {
        finalReport(array + "_2");
        String held = slurm.submit("nobody", "true", "--array=1-3", "--hold");

        assertThat(check(array).expect(20).json(Report.class).tasks().rerun()).hasToString("2");
        assertThat(check(held).expect(30).json(Report.class).tasks().rerun()).hasToString("1-3");
        check(held + "_2").expect(30);
    }

    private static Outcome check(String job) {
        return onCluster(Jobsift.alone()).run("check", "--json", "--job", job);
    }

    private static Jobsift onCluster(Jobsift jobsift) {
        return jobsift.with("PATH", slurm.tools() + ":" + System.getenv("PATH"));
    }

    private static Report finalReport(String job) {
        return Shipped.report(
                stack, job, seen -> seen.isFinal() && seen.cluster().equals("testbed"));
    }

    private static Report expect(String job, String owner, Verdict verdict, String state) {
        Report report = finalReport(job);
        assertThat(report.verdict()).as("%s", report).isEqualTo(verdict);
        assertThat(report.owner()).isEqualTo(owner);
        assertThat(report.schedulerState()).isEqualTo(state);
        return report;
    }
}
