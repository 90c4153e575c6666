package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a log collector or a logger puts around each line changes no answer. */
final class WrappersTest {
    static Stream<UnaryOperator<String>> wrappers() {
        Stream<UnaryOperator<String>> prefixes = Stream.of(
                        "Jan 05 10:00:00 n1 job.sh[77]: ",
                        "2026-01-05T10:00:00+0000 n1 python3[77]: ",
                        "[pod/fit-x7k2/main] ",
                        "fit-1  | ",
                        "2026-01-05T10:00:00.123456+00:00 n1 fit: ",
                        "2026-01-05T10:00:00.123456789Z stderr F ",
                        "2026-01-05T10:00:00.123456Z 01E ",
                        "train\tRun the job\t2026-01-05T10:00:00.1234567Z ",
                        "[2026-01-05, 10:00:00 UTC] {subprocess.py:93} INFO - ",
                        "[2026-01-05T10:00:00.123+0000] {ssh.py:526} WARNING - ",
                        "(fit, pid=77) ",
                        "26/01/05 10:00:00 ",
                        "01-05 10:00:00 - ",
                        "05.01.2026 10:00:00 | ",
                        "05-Jan-2026 10:00:00: ",
                        "[05/Jan/2026:10:00:00 +0100] ",
                        "1/5/2026 9:00:00 PM ",
                        "Mon 05 Jan 2026 10:00:00 AM UTC ",
                        "Mon Jan  5 10:00:00 CET 2026: ",
                        "2026-01-05_10:00:00 ",
                        "(10:00:00) ",
                        "[0:00:12] ",
                        "1767607200.123456 ",
                        "> ",
                        "> > ")
                .map(prefix -> line -> prefix + line + "\n");
        return Stream.concat(
                prefixes,
                Stream.of(
                        line -> line + "\r",
                        line -> "{\"log\":" + Json.text(line + "\n") + ",\"stream\":\"stderr\"}\n"));
    }

    @ParameterizedTest
    @MethodSource("wrappers")
    void everyRulesExampleGetsTheSameAnswer(UnaryOperator<String> wrapper) {
        List<String> logs = Stream.concat(
                        Engine.builtIn().rules().stream()
                                .map(rule -> rule.examples().get(0)),
                        Stream.of(
                                Logs.steps(1, 3) + Logs.traceback("", "mesh.TooCoarse: 3") + Logs.steps(4, 100),
                                Logs.steps(1, 100)))
                .toList();

        for (String log : logs) {
            String wrapped = log.lines().map(wrapper).collect(Collectors.joining());
            assertThat(answer(wrapped)).as(wrapped).isEqualTo(answer(log));
        }
    }

    private static String answer(String log) {
        Report report = Logs.check(log, null);
        return report.verdict() + " "
                + report.findings().stream()
                        .map(finding -> finding.rule() + " " + finding.role())
                        .toList();
    }

    @Test
    void slurmsDaemonIsNoHost() {
        Report report = Logs.check("slurmstepd-node001: error: Detected 1 oom_kill event in StepId=7.0.\n", null);

        assertThat(report.cause().hosts()).doesNotContain("slurmstepd-node001");
    }
}
