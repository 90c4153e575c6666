package io.jobsift.ingest.slurm;

import static io.jobsift.ingest.slurm.SlurmRows.accounted;
import static io.jobsift.ingest.slurm.SlurmRows.queued;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.SchedulerState;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SlurmFormatsTest {
    private static final SchedulerState OUT_OF_MEMORY = SchedulerState.Kind.OUT_OF_MEMORY.state();

    @Test
    void readsARowWhateverTheJobIsCalled() throws IOException {
        List<String> columns = List.of("JobID", "Name");

        assertThat(DelimitedRows.rows("6~a|b\nUserId=0~\n7~~\n", "~", columns))
                .extracting(row -> row.get("JobID") + ":" + row.get("Name"))
                .containsExactly("6:a|b\nUserId=0", "7:");
        assertThatThrownBy(() -> DelimitedRows.rows("6~\n", "~", columns)).hasMessageContaining("columns");
    }

    @Test
    void readsAQueuedTask() {
        SlurmJob job = queued(
                "ArrayJobID=2 ArrayTaskID=1 State=FAILED exit_code=768 DerivedEC=11 NodeList=n[08-09],gpu1 NumCPUs=4"
                        + " TimeLimit=5:00 StartTime=102 tres-alloc=cpu=4,mem=1.50G,node=3 Name=solver");

        assertThat(job.id()).isEqualTo("2_1");
        assertThat(job.info())
                .isEqualTo(new JobInfo(
                        "solver",
                        List.of("n08", "n09", "gpu1"),
                        4,
                        300L,
                        Instant.ofEpochSecond(102),
                        3L << 29,
                        null,
                        null));
        assertThat(job.ending().exitCode()).isEqualTo(3);
        assertThat(job.ending().failedSteps()).containsExactly(new FailedStep(null, null, null, 11, null));
    }

    @Test
    void runningOutOfMemoryIsNoSignal() {
        Ending ending = accounted(
                        "JobID=7 State=OUT_OF_MEMORY ExitCode=0:125",
                        "JobID=7.0 JobName=md State=OUT_OF_MEMORY ExitCode=0:125")
                .get(0)
                .job()
                .ending();

        assertThat(ending.signal()).isNull();
        assertThat(ending.failedSteps()).containsExactly(new FailedStep("7.0", "md", null, null, OUT_OF_MEMORY));
    }

    @Test
    void namesTheStepsThatFailedButNotThoseThatEndedWithACancelledJob() {
        Ending ending = accounted(
                        "JobID=7 State=CANCELLED by 0 End=200 DerivedExitCode=0:15",
                        "JobID=7.batch State=CANCELLED ExitCode=0:15 End=200 TRESUsageInTot=cpu=00:00:00,mem=2K,vmem=9G",
                        "JobID=7.0 JobName=a.out State=CANCELLED ExitCode=0:11 End=150 TRESUsageInTot=mem=3M",
                        "JobID=7.1 JobName=sleep State=CANCELLED ExitCode=0:15 End=201")
                .get(0)
                .job()
                .ending();

        assertThat(ending.failedSteps()).containsExactly(new FailedStep("7.0", "a.out", null, 11, null));
        assertThat(ending.peakMemoryBytes()).isEqualTo(3L << 20);
    }

    @Test
    void aResizedJobIsOneAttempt() {
        assertThat(accounted(
                        "JobID=7 State=RESIZING Start=101 End=150",
                        "JobID=7.0 ExitCode=1:0",
                        "JobID=7 Submit=150 End=200"))
                .map(AccountingFormat.Attempt::job)
                .singleElement()
                .satisfies(job -> {
                    assertThat(job.submitted()).isEqualTo(Instant.ofEpochSecond(100));
                    assertThat(job.ending().failedSteps()).hasSize(1);
                });
    }

    @Test
    void theHookGivesTheTimeLimitAsAClockAndNoEndForAResize() {
        SlurmJob job = HookQueue.parse("JOBID=7\0UID=5\0SUBMIT=100\0JOBSTATE=RESIZING\0LIMIT=1-02:00:00\0")
                .orElseThrow();

        assertThat(job.ending()).isNull();
        assertThat(job.info().timeLimitSeconds()).isEqualTo(26 * 3600L);
    }

    @Test
    void theComponentsOfAHeterogeneousJobAreOneJobThatEndsWithTheLast() {
        SlurmJob leader = queued("HetJobID=7 State=COMPLETED NumCPUs=1");
        String other = "JobID=8 HetJobID=7 NodeList=n2 NumCPUs=2 DerivedEC=256 State=";

        assertThat(HeterogeneousJobs.merge(List.of(leader, queued(other + "COMPLETING"))))
                .singleElement()
                .matches(SlurmJob::isCompleting);
        assertThat(HeterogeneousJobs.merge(List.of(leader, queued(other + "COMPLETED"))))
                .singleElement()
                .satisfies(job -> {
                    assertThat(job.info())
                            .extracting(JobInfo::hosts, JobInfo::size)
                            .containsExactly(List.of("n1", "n2"), 3);
                    assertThat(job.ending().failedSteps())
                            .extracting(FailedStep::exitCode)
                            .containsExactly(1);
                });
    }

    @ParameterizedTest
    @CsvSource({
        "/work/slurm-6.out,/work/slurm-2_1.out",
        "%x-%A_%3a.%j,/work/solver-2_001.6",
        "/logs/%u/%N.%%.%q,/logs/ana/n1.%.%q",
        "%j.%2r.%S.out,/work/6.03.s8FXJCCS3F9Z00.out",
        "a\\%j,/work/a%j"
    })
    void expandsAFileNamePattern(String pattern, Path file) {
        SlurmJob job = queued(
                "JobID=6 ArrayJobID=2 ArrayTaskID=1 RestartCnt=3 SLUID=s8FXJCCS3F9Z00 Name=solver STDOUT=" + pattern);

        assertThat(OutputFiles.named(job)).extracting(OutputFile::path).containsExactly(file);
    }

    @Test
    void anArrayKnowsItsWaitingTasksAndReportsThoseThatAreCancelledUnrun() {
        KnownTasks tasks = new KnownTasks();
        SlurmJob first = queued("JobID=8 ArrayJobID=7 ArrayTaskID=1");
        String waiting = "ArrayJobID=7 NodeList= State=";

        assertThat(tasks.update(List.of(first, queued(waiting + "PENDING ArrayTaskID=2-5%1")), true, Instant.EPOCH))
                .isEmpty();
        assertThat(tasks.update(List.of(first, queued(waiting + "PENDING ArrayTaskID=2,4-5%1")), true, Instant.EPOCH))
                .extracting(SlurmJob::id)
                .containsExactly("7_3");
        assertThat(tasks.update(List.of(first, queued(waiting + "CANCELLED ArrayTaskID=2,4-5%1")), true, Instant.EPOCH))
                .extracting(SlurmJob::id)
                .containsExactly("7_2", "7_4", "7_5");
        assertThat(tasks.addTo(first).info().arrayTasks()).hasToString("1-5");
    }

    @Test
    void expandsAHostListWithSeveralRangesUpToALimit() {
        assertThat(HostList.expand("r[1-2]n[9,11]")).containsExactly("r1n9", "r1n11", "r2n9", "r2n11");
        assertThat(HostList.expand("n[1-999999999]")).hasSize(20_000);
    }
}
