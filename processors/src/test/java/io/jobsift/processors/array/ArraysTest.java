package io.jobsift.processors.array;

import static io.jobsift.processors.Shipper.steps;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.jobsift.processors.RigTest;
import io.jobsift.processors.Shipper;
import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArraysTest extends RigTest {
    private static final String GOOD = "fine\n";
    private static final String OOM = "slurmstepd: error: Detected 1 oom_kill event in StepId=7.0.\n";

    @Test
    void isNotValidUntilEveryTaskOfTheSchedulersHasEndedAndThenTellsItsOwnerOnce() {
        run(1, "1-3", GOOD);
        run(2, "1-3", GOOD);
        rig.pass(Duration.ofMinutes(5));
        assertThat(array().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(array().tasks().rerun()).hasToString("3");
        assertThat(notices()).isEmpty();

        rig.restart();
        run(3, "3", GOOD);
        rig.pass(Duration.ofMinutes(5));

        assertThat(array().verdict()).isEqualTo(Verdict.VALID);
        assertThat(notices())
                .extracting(Report::job, report -> report.tasks().total())
                .containsExactly(tuple("77", 3));
    }

    @Test
    void hasOneIncidentForEachCauseThatFiresWithItsFirstTask() {
        run(1, "1-9", Shipper.CRASH);
        rig.settle();
        assertThat(incidents()).hasSize(1);

        for (int index = 2; index <= 9; index++) {
            run(index, "1-9", index < 7 ? Shipper.CRASH : OOM);
        }
        rig.pass(Duration.ofHours(1));

        assertThat(incidents().stream().map(Incident::id).distinct()).hasSize(2);
        assertThat(incidents())
                .filteredOn(incident -> incident.status() == Incident.Status.RESOLVED)
                .extracting(Incident::kind, Incident::jobCount)
                .containsExactlyInAnyOrder(tuple(CauseKind.CRASH, 6), tuple(CauseKind.HOST_MEMORY, 3));
        assertThat(notices()).extracting(Report::job).containsExactly("77");
    }

    @Test
    void withoutASchedulerItIsTheTasksThatWereShippedAndANewOneReopensItAtOnce() {
        run(1, null, GOOD);
        rig.settle();
        rig.settle();
        assertThat(array().verdict()).isEqualTo(Verdict.VALID);

        task(2, 0, 0).start();
        assertThat(array().isFinal()).isFalse();
        assertThat(array().verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void aTaskCountsWithItsLatestAttempt() {
        Shipper first = task(1, 0, 0).start(info("1")).print(Shipper.CRASH);
        task(1, 0, 1).start(info("1")).print(GOOD).finish(0);
        first.finish(134);
        rig.pass(Duration.ofMinutes(1));

        assertThat(array().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void anIdThatTheSchedulerUsesAgainIsAnotherArray() {
        run(1, "1-2", GOOD);
        run(2, "1-2", Shipper.CRASH);
        rig.pass(Duration.ofMinutes(5));
        String earlier = array().key();

        task(1, rig.now().toEpochMilli(), 0).start(info("1")).print(GOOD).finish(0);
        rig.pass(Duration.ofMinutes(1));

        assertThat(array().key()).isNotEqualTo(earlier);
        assertThat(array().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void aStatusThatOvertakesItsTasksLastLinesIsNoCauseOfItsOwn() {
        Shipper task = task(1, 0, 0).start(info("1")).print(GOOD).end(Ending.ofExitCode(1));
        rig.pass(Duration.ofSeconds(5));
        task.print(OOM).close();
        rig.pass(Duration.ofSeconds(5));

        assertThat(incidents()).extracting(Incident::kind).containsExactly(CauseKind.HOST_MEMORY);
    }

    @Test
    void aStatusIsTheCauseOnceTheWaitForTheLastLinesIsOver() {
        task(1, 0, 0).start(info("1")).print(GOOD).end(Ending.ofExitCode(1));
        rig.pass(Duration.ofMinutes(3));

        assertThat(incidents()).extracting(Incident::kind).containsExactly(CauseKind.APPLICATION);
    }

    @Test
    void aGoodStatusThatOvertakesTheLastLinesAlertsNobody() {
        List<Shipper> jobs = List.of(
                task(1, 0, 0).start(info("1")).print(steps(1, 5)),
                rig.job("2").start().print(steps(1, 5) + "error: cannot open the cache\n"));
        jobs.forEach(job -> job.end(Ending.ofExitCode(0)));
        rig.pass(Duration.ofSeconds(30));
        assertThat(jobs).allSatisfy(job -> assertThat(job.report().verdict()).isEqualTo(Verdict.UNKNOWN));

        jobs.forEach(job -> job.print(steps(6, 100)).close());
        rig.pass(Duration.ofSeconds(30));

        assertThat(jobs).allSatisfy(job -> assertThat(job.report().verdict()).isEqualTo(Verdict.VALID));
        assertThat(incidents()).isEmpty();
    }

    @Test
    void aSingleJobIsMailedOnlyIfItEndsBadly() {
        rig.job("1").start().print(GOOD).finish(0);
        Shipper bad = rig.job("2").start().print(Shipper.CRASH);
        rig.settle();
        assertThat(notices()).isEmpty();

        bad.finish(134);
        rig.pass(Duration.ofMinutes(5));
        assertThat(notices()).extracting(Report::job).containsExactly("2");
    }

    private void run(int index, String all, String log) {
        task(index, 0, 0).start(info(all)).print(log).finish(0);
    }

    private Shipper task(int index, long submitted, int attempt) {
        return new Shipper(rig, new JobId("local", "77_" + index, submitted, attempt, "ana"));
    }

    private static JobInfo info(String all) {
        return new JobInfo(null, List.of(), null, null, null, null, null, all == null ? null : new ArrayTasks(all));
    }

    private Report array() {
        return read(Topic.JOBS, Report.class).stream()
                .filter(report -> report.tasks() != null)
                .reduce((_earlier, later) -> later)
                .orElseThrow();
    }

    private List<Report> notices() {
        return read(Topic.NOTICES, Report.class);
    }

    private List<Incident> incidents() {
        return read(Topic.INCIDENTS, Incident.class);
    }

    private <T> List<T> read(Topic topic, Class<T> type) {
        return rig.records(topic).stream()
                .filter(record -> record.value() != null)
                .map(record -> Json.read(record.value(), type))
                .toList();
    }
}
