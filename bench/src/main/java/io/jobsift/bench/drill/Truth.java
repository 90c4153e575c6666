package io.jobsift.bench.drill;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a job's files say when they are read with no pipeline in between: by {@code check}, and folded. */
record Truth(Job job, Report report, Map<String, Long> linesByTemplate) {
    static Truth of(Job job, Launcher launcher, Engine engine) throws IOException, InterruptedException {
        Process check = launcher.jobsift(
                        "check",
                        Stream.concat(
                                        Stream.of(
                                                "check",
                                                "--json",
                                                "--exit-code=" + job.plot().exitCode()),
                                        job.files().stream())
                                .toArray())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Report report = Json.read(check.getInputStream().readAllBytes(), Report.class);
        check.waitFor();
        if ((report.verdict() == Verdict.VALID) != (job.plot() == Plot.SOUND)) {
            throw new IOException("check calls job " + job.id() + " " + report.verdict() + ", but it is " + job.plot());
        }
        Map<String, Long> lines = new TreeMap<>();
        for (Path file : job.files()) {
            byte[] bytes = Files.readAllBytes(file);
            SourceReader reader = engine.reader(file.toString(), null);
            reader.read(bytes, 0, bytes.length, null);
            reader.countLastLine();
            reader.takeTallies().forEach(tally -> lines.merge(tally.template(), tally.count(), Long::sum));
        }
        return new Truth(job, report, lines);
    }

    boolean deservesIncident() {
        return report.verdict() == Verdict.INVALID || report.verdict() == Verdict.SUSPECT;
    }
}
