package io.jobsift.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.evidence.Evidence;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.analysis.evidence.Tally;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Report;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Small logs through the whole analysis. */
final class Logs {
    static final JobId JOB = new JobId("local", "1", 0, 0, null);

    private Logs() {}

    static Report check(String log, @Nullable Integer exitCode) {
        return check(Engine.builtIn(), log.getBytes(UTF_8), exitCode);
    }

    static Report check(Engine engine, byte[] log, @Nullable Integer exitCode) {
        return engine.judge(
                JobFacts.ended(JOB, Ending.ofExitCode(exitCode), null), List.of(evidence(engine, "job.log", log)));
    }

    static Evidence evidence(String name, String log) {
        return evidence(Engine.builtIn(), name, log.getBytes(UTF_8));
    }

    static Evidence evidence(Engine engine, String name, byte[] log) {
        SourceReader reader = engine.readerWithoutTallies(name);
        reader.read(log, 0, log.length, null);
        return reader.finish();
    }

    static List<Tally> fold(String log) {
        SourceReader reader = Engine.builtIn().reader("job.log", null);
        byte[] bytes = log.getBytes(UTF_8);
        reader.read(bytes, 0, bytes.length, null);
        reader.countLastLine();
        return reader.takeTallies();
    }

    /** Such as {@code INVALID crash 3}. */
    static String answer(Report report) {
        Finding cause = report.cause();
        return report.verdict() + (cause == null ? "" : " " + cause.kind().label() + " " + cause.line());
    }

    static String answer(String log, @Nullable Integer exitCode) {
        return answer(check(log, exitCode));
    }

    static String steps(int first, int last) {
        return numbered(first, last, step -> "step " + step + "/100 loss 0." + (900 - step) + "\n");
    }

    /** The text of each number from the first to the last. */
    static String numbered(int first, int last, IntFunction<String> text) {
        return IntStream.rangeClosed(first, last).mapToObj(text).collect(Collectors.joining());
    }

    /** A traceback that reaches the top of its program. */
    static String exited(String exception) {
        return traceback("", exception).replace(", in fit", ", in <module>");
    }

    static String traceback(String prefix, String exception) {
        return Stream.of(
                        "Traceback (most recent call last):",
                        "  File \"/work/fit.py\", line 8, in fit",
                        "    raise SystemError('out of memory')",
                        exception)
                .map(line -> prefix + line + "\n")
                .collect(Collectors.joining());
    }

    /** Names and texts in turn. */
    static Report checkFiles(@Nullable Integer exitCode, String... files) {
        List<Evidence> evidence = IntStream.range(0, files.length / 2)
                .mapToObj(i -> evidence(files[2 * i], files[2 * i + 1]))
                .toList();
        return Engine.builtIn().judge(JobFacts.ended(JOB, Ending.ofExitCode(exitCode), null), evidence);
    }
}
