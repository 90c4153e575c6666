package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RunIT {
    /** Counts interrupts for a second after the first, and exits with 40 more than their number. */
    private static final String COUNTER =
            "n=0; trap 'n=$((n+1))' INT; echo ready; while [ $n = 0 ]; do sleep 0.05; done;"
                    + " for i in 1 2 3 4 5 6 7 8 9 10; do sleep 0.1; done; exit $((40+n))";

    private final Jobsift alone = Jobsift.alone();

    @TempDir
    Path folder;

    @Test
    void passesOutputAndStatusThroughWithNoStackAndShipsThemLater() {
        String job = Shipped.newId("offline");
        Outcome outcome = alone.run("run", "--job", job, "--", "sh", "-c", "echo out; echo err >&2; exit 7")
                .expect(7);
        assertThat(outcome.stdout()).isEqualTo("out\n");
        assertThat(outcome.stderr()).isEqualTo("err\n");

        Stack stack = Stack.shared();
        shipPendingTo(stack);
        Report report = Shipped.finalReport(stack, job);
        assertThat(report.exitCode()).isEqualTo(7);
        assertThat(report.lines()).isEqualTo(2);
    }

    @Test
    void takesItsIdFromTheSchedulerAndMakesEachRunAnAttempt() {
        Stack stack = Stack.shared();
        String job = Shipped.newId("7");
        Jobsift inJob = stack.jobsift().with("SLURM_JOB_ID", job);
        inJob.run("run", "--", "false").expect(1);
        inJob.run("run", "--", "echo", "fine").expect(0);
        stack.run("ship", "--pending").expect(0);

        assertThat(Shipped.report(stack, job, report -> report.attempt() == 1 && report.isFinal())
                        .verdict())
                .isEqualTo(Verdict.VALID);
    }

    @Test
    void neverCallsARunValidThatOverflowedTheSpool() {
        String job = Shipped.newId("loud");
        Outcome outcome = alone.run("run", "--job", job, "--spool-limit", "1MiB", "--", "seq", 1_000_000)
                .expect(0);
        assertThat(outcome.stdout().lines().count()).isEqualTo(1_000_000);

        Stack stack = Stack.shared();
        shipPendingTo(stack);
        Report report = Shipped.finalReport(stack, job);
        assertThat(report.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(report.missing()).anyMatch(note -> note.contains("spool was full"));
    }

    @Test
    void passesStdinDescriptorsAndExactArgumentsOnEvenWithoutAHome() throws IOException {
        Path notAFolder = Files.createFile(folder.resolve("file"));
        Outcome outcome = shell(
                Jobsift.at(notAFolder.resolve("home")).with("LC_ALL", "C"),
                "echo in | \"$0\" run sh -c 'cat - \"$1\"; printf \"%s|\" \"$2\" \"$3\"' sh <(echo side) $'\\xff\\\\n' --job");

        assertThat(new String(outcome.expect(0).stdoutBytes(), ISO_8859_1)).isEqualTo("in\nside\n\u00ff\\n|--job|");
        assertThat(outcome.stderr()).isEmpty();
    }

    @Test
    void letsTheCommandDieOfAClosedPipeAndItsChildrenLive() {
        assertThat(shell(alone, "\"$0\" run yes | head -1; echo ${PIPESTATUS[0]}")
                        .stdout())
                .isEqualTo("y\n141\n");

        String waiter = "(until [ -e gone ]; do sleep 0.1; done; echo late) & echo now";
        assertThat(shell(alone, "{ \"$0\" run sh -c '" + waiter + "'; touch gone; } | cat")
                        .stdout())
                .isEqualTo("now\nlate\n");
    }

    @Test
    void forwardsSignalsAndDiesAsTheCommandDid() {
        String script =
                "for s in USR1 USR2 HUP; do trap \"echo $s\" $s; done; echo ready; while :; do sleep 0.05; done";
        try (Running run = start(alone.builder("run", "--", "sh", "-c", script))) {
            for (String signal : List.of("USR1", "USR2", "HUP")) {
                signal(signal, run.process().pid());
                run.awaitThat(() -> run.stdout().contains(signal));
            }
            assertThat(run.stop().expect(143).stdout()).isEqualTo("ready\nUSR1\nUSR2\nHUP\n");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void deliversAnInterruptOnceWhetherItIsSentToTheGroupOrToJobsift(boolean toGroup) {
        try (Running run = start(alone.builder("run", "--", "sh", "-c", COUNTER))) {
            signal("INT", toGroup ? -run.process().pid() : run.process().pid());
            run.finish().expect(41);
        }
    }

    @Test
    void runsTheCommandAloneWhereJavaCouldNotStart() {
        Outcome outcome = shell(alone, "ulimit -v 300000; \"$0\" run --job x -- sh -c 'echo out; exit 7'")
                .expect(7);

        assertThat(outcome.stdout()).isEqualTo("out\n");
        assertThat(outcome.stderr()).contains("ships nothing");
    }

    @Test
    void exitsAsAShellDoesForACommandThatIsNotThere() {
        assertThat(alone.run("run", "--", "no-such-program").expect(127).stderr())
                .contains("no-such-program");
    }

    /** In a process group of its own, and with no signal ignored that the build's caller ignores. */
    private static Running start(ProcessBuilder builder) {
        builder.command().addAll(0, List.of("env", "--default-signal", "setsid"));
        Running run = new Running(builder);
        run.awaitThat(() -> run.stdout().contains("ready"));
        return run;
    }

    private static void signal(String name, long target) {
        Running.program("bash", "-c", "kill -s " + name + " -- " + target).expect(0);
    }

    private void shipPendingTo(Stack stack) {
        stack.admit(alone).run("ship", "--pending").expect(0);
    }

    /** {@code $0} is jobsift. */
    private Outcome shell(Jobsift jobsift, String script) {
        ProcessBuilder builder = jobsift.builder().directory(folder.toFile());
        builder.command().addAll(0, List.of("bash", "-c", script));
        return new Running(builder).finish();
    }
}
