package io.jobsift.cli.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.analysis.Engine;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatchdogTest {
    private static final String CRASH = "[n1:7] Signal: Segmentation fault (11)\n";
    private static final int NEVER = -1;

    private final Watchdog watchdog = new Watchdog(
            new LiveJudge(Engine.builtIn(), new JobId("local", "job", 0, 0, null), null),
            false,
            Duration.ofSeconds(60),
            Duration.ofSeconds(300));

    @ParameterizedTest
    @ValueSource(strings = {"", "waiting for rank 3\n", "[n1:%d] Signal: Segmentation fault (11)\n"})
    void stopsAfterTheGraceIfOnlyRepeatsOrMoreErrorsFollowAFatalFinding(String then) {
        print(CRASH);

        assertThat(secondOfStop(200, then::formatted)).isBetween(60, 62);
        assertThat(watchdog.exitStatus(143, Ending.ofExitCode(143), List.of())).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"step %d/900\n", "Processing sample s%d\n", ".", "\r%d it/s"})
    void neverStopsACommandThatWorksOn(String work) {
        print(CRASH);

        assertThat(secondOfStop(400, second -> second % 50 == 0 ? work.formatted(second) : ""))
                .isEqualTo(NEVER);
        assertThat(watchdog.exitStatus(3, Ending.ofExitCode(3), List.of())).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[METRIC] train_au_meet_expectation: fail\n", "ERROR: the frobnicator failed\n"})
    void aWarningOrAGuessStopsNothingBeforeTheSilenceDoes(String line) {
        print(line);

        assertThat(secondOfStop(400, _second -> "")).isEqualTo(300);
    }

    @ParameterizedTest
    @CsvSource({"loading the mesh, 61", "ERROR:root:the upload failed, 300"})
    void aTracebackStopsTheCommandUnlessALoggerPrintedIt(String before, int second) {
        print(before + "\nTraceback (most recent call last):\n");
        print("  File \"/work/fit.py\", line 3, in <module>\nZeroDivisionError: division by zero\n");

        assertThat(secondOfStop(400, _second -> "")).isEqualTo(second);
    }

    @Test
    void timeInWhichTheCommandCouldNotPrintIsNoSilence() {
        assertThat(IntStream.range(0, 5000).mapToObj(_tick -> watchdog.reasonToStop(Duration.ZERO)))
                .allMatch(reason -> reason.isEmpty());
    }

    private int secondOfStop(int seconds, IntFunction<String> output) {
        for (int second = 1; second <= seconds; second++) {
            print(output.apply(second));
            if (watchdog.reasonToStop(Duration.ofSeconds(1)).isPresent()) {
                return second;
            }
        }
        return NEVER;
    }

    private void print(String text) {
        if (!text.isEmpty()) {
            watchdog.output("stderr", text.getBytes(UTF_8));
        }
    }
}
