package io.jobsift.analysis;

import static io.jobsift.analysis.Logs.answer;
import static io.jobsift.analysis.Logs.steps;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The report that a site or a script adds to a job's output closes a failed job as it does a good one. */
class SiteReportsTest {
    private static String reported(String report) {
        return "Mesh: fine\nSolver: direct\nJob statistics\n" + report + "\nJob finished\n";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Resources: nodes=1,walltime=26:00:00\nRsrc Used: cput=00:00:04,walltime=%s",
                "Reserved walltime : 1-02:00:00\nUsed walltime : %s",
                "Walltime requested: 26:00:00   Walltime Used: %s",
                "RunTime=%s TimeLimit=1-02:00:00 TimeMin=N/A",
                "Wall-clock time : %s / 26:00:00"
            })
    void aJobThatUsedAllItsTimeIsInDoubt(String report) {
        assertThat(answer(reported(report.formatted("25:59:59")), null)).isEqualTo("VALID");
        assertThat(answer(reported(report.formatted("26:00:08")), null)).startsWith("SUSPECT time-limit");
        assertThat(answer(reported(report.formatted("26:00:00")), 0)).startsWith("SUSPECT time-limit");
    }

    static Stream<String> reports() {
        return Stream.of(
                """
                ------------------------------------------------------------
                Sender: LSF System <lsfadmin@cn1>
                Subject: Job 7: <mesh> in cluster <lab> Done

                Job <mesh> was submitted from host <login> by user <u1> in cluster <lab> at Mon Jan  5 09:00:00 2026
                </work> was used as the working directory.
                Started at Mon Jan  5 10:00:00 2026
                Terminated at Mon Jan  5 10:00:09 2026

                Your job looked like:

                ------------------------------------------------------------
                # LSBATCH: User input
                %s------------------------------------------------------------

                Successfully completed.

                Resource usage summary:

                    CPU time :                                   8.70 sec.
                    Max Memory :                                 12 MB
                    Run time :                                   9 sec.

                The output (if any) is above this job summary.
                """.formatted("./mesher\n".repeat(60)),
                """
                \tCommand being timed: "./job.sh"
                \tUser time (seconds): 8.70
                \tElapsed (wall clock) time (h:mm:ss or m:ss): 0:09.01
                \tMaximum resident set size (kbytes): 1200
                \tVoluntary context switches: 24
                \tExit status: 0
                """,
                "8.70user 0.01system 0:09.01elapsed 95%CPU (0avgtext+0avgdata 1200maxresident)k\n",
                "8.7u 0.1s 0:09.01 95.9% 0+0k 0+8io 0pf+0w\n",
                "JobID  Start  State\n------ ----- -----\n7.batch 2026-01-05T10:00:00 RUNNING\n7.0 2026-01-05T10:00:01 COMPLETED\n",
                entries("-rw-r--r-- 1 u1 g1 1200 Jan  5 10:00 part_%s.dat\n"),
                """
                 Performance counter stats for './mesher':

                          8,700.55 msec task-clock                #    0.966 CPUs utilized
                       31755833815      cycles:u                  #    2.591 GHz
                   <not supported>      branch-misses

                       9.013512715 seconds time elapsed
                       8.700272000 seconds user
                """,
                "   NodeList=cn1\n   WorkDir=/work\n",
                "JobId=7 JobName=mesh\n" + entries("   Limit%s=none\n"),
                "Job ID: 7\nCluster: lab\nUser/Group: u1/g1\n" + entries("Charge on %s : none\n"),
                "Job statistics\n" + entries("Charge on %s : none\n"),
                "| NVIDIA-SMI 550.54   Driver Version: 550.54 |\n" + entries("| GPU %s  idle |\n"),
                "wandb: Run summary:\nwandb:   train/epoch 5\n" + entries("wandb:   gain_%s 0.5\n"));
    }

    /** More than the tail of a source holds, and no two alike. */
    private static String entries(String form) {
        return "ghijklmnopqrstuvwxyzGHIJKLMNOP"
                .chars()
                .mapToObj(letter -> form.formatted((char) letter))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @MethodSource("reports")
    void aReportIsNoOutputOfTheProgram(String report) {
        assertThat(answer(steps(1, 100) + report, 0)).isEqualTo("VALID");
        assertThat(answer(steps(1, 25) + report, 0)).isEqualTo("SUSPECT application 25");
        assertThat(answer("Reading the grid\nERROR: the order is seven\n" + report, 0))
                .isEqualTo("INVALID application 2");
        assertThat(answer("Reading the grid\nOnly square grids can be refined\n" + report, 0))
                .endsWith("application 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Job summary", "Welcome\nto the\nlab's\nmachine\nMon Jan  5 10:00:00 UTC 2026"})
    void aReportBeforeTheProgramClosesNothing(String start) {
        assertThat(answer(start + "\nJob ID: 7\nNodes: 2\nCPUs: 8\nModel: small\nSeed: 1\n", null))
                .isEqualTo("UNKNOWN");
    }

    @Test
    void theNextProgramsReasonIsNoPartOfAReport() {
        assertThat(answer(steps(1, 100) + "Job statistics\nNodes: 2\ncluster: only square grids can be refined\n", 0))
                .endsWith("application 103");
    }

    @Test
    void theSchedulersOwnWordComesBeforeTheUsedTime() {
        String log = steps(1, 5) + "=>> PBS: job killed: walltime 3608 exceeded limit 3600\n"
                + reported("Resources: walltime=01:00:00\nRsrc Used: cput=00:00:04,walltime=01:00:08");

        assertThat(answer(log, null)).isEqualTo("INVALID time-limit 6");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ExitCode      : %s              | 0:0       | 1:0",
                "ExitCode      : %s              | 0:0       | 0:15",
                "Exit_status=%s                  | 0         | 271",
                "Exit Status:   %s               | 0         | 271 (Linux Signal 15)",
                "* Exit status:   %s   *         | 0         | 1",
                "JobState=%s Reason=None         | COMPLETED | FAILED",
                "JobState=COMPLETING Reason=%s X | None      | TimeLimit",
                "DerivedExitCode=%s              | 0:0       | 1:0",
                "Final state: %s                 | COMPLETED | NODE_FAIL",
                "77.batch  batch  %s             | COMPLETED 0:0 | CANCELLED 0:15",
                "Ended at noon with exit code %s | 0         | 1",
                "finished rc=%s elapsed=10s      | 0         | 1",
                "ERROR SUMMARY: %s errors        | 0         | 3"
            })
    void aReportOfFailureIsNotValid(String form, String good, String bad) {
        assertThat(answer(reported(form.formatted(good)), null)).isEqualTo("VALID");
        assertThat(answer(reported(form.formatted(bad)), null)).matches("(SUSPECT|INVALID) \\S+ 4");
        assertThat(answer(reported(form.formatted(bad)), 0)).matches("(SUSPECT|INVALID) \\S+ 4");
    }
}
