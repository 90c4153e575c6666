package io.jobsift.bench.accuracy;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Verdict;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Asks a release of jobsift about a job through its command line, so that any release can be measured. */
record Checker(Path command) {
    private static final int PATIENCE_SECONDS = 120;

    private record Report(@Nullable Verdict verdict, Answer.@Nullable Cause cause) {}

    Grade grade(Job job) throws IOException, InterruptedException {
        Answer answer = check(job, job.label().exitCode());
        Answer withZero = job.label().needsTrialWithZero() ? check(job, 0) : answer;
        return new Grade(job, answer, withZero, FailureGrep.flags(job.files()));
    }

    private Answer check(Job job, @Nullable Integer exitCode) throws IOException, InterruptedException {
        List<String> call = new ArrayList<>(List.of(command.toString(), "check", "--json"));
        job.files().forEach(file -> call.add(file.toString()));
        if (exitCode != null) {
            call.addAll(List.of("--exit-code", exitCode.toString()));
        }
        try (Scratch scratch = Scratch.create()) {
            File output = scratch.path().resolve("report.json").toFile();
            Process jobsift = new ProcessBuilder(call)
                    .redirectOutput(output)
                    .redirectError(Redirect.INHERIT)
                    .start();
            if (!jobsift.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                jobsift.destroyForcibly().waitFor();
                return new Answer.None("it took over " + PATIENCE_SECONDS + " seconds");
            }
            Report report = Json.mapper().readValue(output, Report.class);
            return report.verdict() == null
                    ? new Answer.None("it gave no verdict")
                    : new Answer.Given(report.verdict(), jobsift.exitValue(), report.cause());
        } catch (JsonProcessingException e) {
            return new Answer.None(e.getOriginalMessage());
        }
    }
}
