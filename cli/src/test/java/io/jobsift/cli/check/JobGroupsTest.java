package io.jobsift.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobGroupsTest {
    @ParameterizedTest
    @CsvSource({
        "slurm-7.out, slurm-7.err",
        "slurm-7_3.out.gz, slurm-7_3.err",
        "run.o7, run.e7",
        "run.o7.3, run.e7.3",
        "7.pbs.OU, 7.pbs.ER",
        "run.o, run.e",
        "job.log, job.err",
        "a/stdout, a/stderr",
        "out/7.log, err/7.log",
        "output_7.txt, error_7.txt",
        "run.out.7, run.err.7",
        "run7.log, run7_err.log",
        "/err-study/run.out, /err-study/run.err",
        "outfile, errfile",
        "myoutput_9.out, myerrors_9.err",
        "runs/solve.log, runs/errors/solve.log",
        "slurm-4711.out, solve_4711.e",
        "result.out, log.err",
        "solve-4711.out, solve.err"
    })
    void aJobsStreamsStayTogetherUnderTheNameOfItsOutput(String out, String err) {
        assertThat(JobGroups.of(List.of(err, out), Function.identity())).containsExactly(List.of(out, err));
    }

    @ParameterizedTest
    @CsvSource({
        "slurm-7.out, slurm-8.err",
        "slurm-7_11.out, slurm-71_1.err",
        "run.o7, run.e8",
        "a/run.out, b/run.err",
        "run.log, run.out",
        "serial_1000.out, mpi_1000.out",
        "slurm-4711_1.out, solve_4711_2.err",
        "terrain.log, tain.log",
        "/err-study/run.log, /err-study/run.out"
    })
    void otherLogsAreJobsOfTheirOwn(String one, String other) {
        assertThat(JobGroups.of(List.of(one, other), Function.identity())).hasSize(2);
    }

    @Test
    void amongOtherJobsAnIdJoinsLogsThatAreNamedDifferently() {
        List<String> logs = List.of(
                "a.out",
                "b.err",
                "error_5001.txt",
                "results_5001.txt",
                "slurm-4711.out",
                "solve-4711.err",
                "solve-4711.out",
                "x_2000.err",
                "x_2000.out",
                "y_2000.out");

        assertThat(JobGroups.of(logs, Function.identity()))
                .containsExactly(
                        List.of("a.out"),
                        List.of("b.err"),
                        List.of("results_5001.txt", "error_5001.txt"),
                        List.of("slurm-4711.out", "solve-4711.out", "solve-4711.err"),
                        List.of("x_2000.out", "x_2000.err"),
                        List.of("y_2000.out"));
    }
}
