package io.jobsift.cli.gate;

import io.jobsift.analysis.Engine;
import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.diagnose.Missing;
import io.jobsift.analysis.evidence.SourceReader;
import io.jobsift.schemas.Baseline;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.JobState;
import io.jobsift.schemas.Report;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The report of a command whose output is still coming. Not thread-safe. */
final class LiveJudge {
    private final Engine engine;
    private final JobId job;
    private final @Nullable Baseline baseline;
    private final Map<String, SourceReader> readers = new TreeMap<>();

    LiveJudge(Engine engine, JobId job, @Nullable Baseline baseline) {
        this.engine = engine;
        this.job = job;
        this.baseline = baseline;
    }

    void read(String source, byte[] bytes) {
        readers.computeIfAbsent(source, engine::readerWithoutTallies).read(bytes, 0, bytes.length, Instant.now());
    }

    Report running() {
        return judge(new JobFacts(job, JobInfo.NONE, JobState.RUNNING, false, null, List.of(), null, List.of()));
    }

    Report ended(Ending ending, List<String> missing) {
        return judge(new JobFacts(
                job,
                JobInfo.NONE,
                JobState.ENDED,
                true,
                ending,
                missing.stream().<Missing>map(Missing.Unread::new).toList(),
                baseline,
                List.of()));
    }

    private Report judge(JobFacts facts) {
        return engine.judge(
                facts, readers.values().stream().map(SourceReader::evidence).toList());
    }
}
