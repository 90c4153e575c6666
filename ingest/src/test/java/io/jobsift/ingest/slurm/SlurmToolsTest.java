package io.jobsift.ingest.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.SchedulerState;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SlurmToolsTest {
    private static final String ROW =
            "6~2~1~1000~ana~FAILED~100~102~109~0~%s~n[08-10],gpu1~4~5:00~1~n08~/work~%s~N/A~%s~\n";

    @Test
    void readsARowWhateverTheJobIsCalled() throws IOException {
        List<SlurmJob> jobs =
                SlurmTools.queue(ROW.formatted(768, "o", "a|b\nUserId=0") + ROW.formatted(9, "o", ""), "~");

        assertThat(jobs).extracting(SlurmJob::id).containsExactly("2_1", "2_1");
        assertThat(jobs.get(0).info())
                .isEqualTo(new JobInfo(
                        "a|b\nUserId=0", List.of("n08", "n09", "n10", "gpu1"), 4, 300L, Instant.ofEpochSecond(102)));
        assertThat(jobs)
                .extracting(SlurmJob::ending)
                .containsExactly(
                        new Ending(3, null, SchedulerState.Kind.FAILED.state(), Instant.ofEpochSecond(109)),
                        new Ending(null, 9, SchedulerState.Kind.FAILED.state(), Instant.ofEpochSecond(109)));
    }

    @Test
    void refusesAnAnswerWithOtherColumns() {
        assertThatThrownBy(() -> SlurmTools.queue("6~2~\n", "~")).hasMessageContaining("columns");
    }

    @ParameterizedTest
    @CsvSource({
        "/work/slurm-6.out,/work/slurm-2_1.out",
        "%x-%A_%3a.%j,/work/solver-2_001.6",
        "/logs/%u/%N.%%.%q,/logs/ana/n08.%.%q",
        "a\\%j,/work/a%j"
    })
    void expandsAFileNamePattern(String pattern, Path file) throws IOException {
        assertThat(OutputFiles.of(SlurmTools.queue(ROW.formatted(0, pattern, "solver"), "~")
                        .get(0)))
                .containsExactly(file);
    }

    @Test
    void expandsAHostListWithSeveralRangesUpToALimit() {
        assertThat(HostList.expand("r[1-2]n[9,11]")).containsExactly("r1n9", "r1n11", "r2n9", "r2n11");
        assertThat(HostList.expand("n[1-999999999]")).hasSize(20_000);
    }
}
