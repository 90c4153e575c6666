package io.jobsift.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.jobsift.analysis.diagnose.JobFacts;
import io.jobsift.analysis.next.ArrayReport;
import io.jobsift.analysis.next.TaskSummary;
import io.jobsift.schemas.Action;
import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Tasks;
import io.jobsift.schemas.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArrayReportTest {
    private static final String WORK = Logs.steps(98, 100);
    private static final String GOOD = WORK + "Wrote 12 rows to results.csv\nDone.\n";
    private static final String OOM = WORK + "slurmstepd: error: Detected 1 oom_kill event in StepId=7.0.\n";

    private final ArrayReport array = new ArrayReport();

    @Test
    void groupsTasksByCauseAndListsThoseToRerun() {
        for (int index = 1; index <= 12; index++) {
            array.add(task(
                    index,
                    switch (index) {
                        case 3, 4, 5 -> Logs.traceback("", "ValueError: bad rate 0." + index);
                        case 9 -> Logs.traceback("", "KeyError: 'depth'");
                        case 11 -> OOM;
                        default -> GOOD;
                    }));
        }
        Report report = report();

        assertThat(report.verdict()).isEqualTo(Verdict.INVALID);
        assertThat(report.tasks().counts()).isEqualTo(new Tasks.Counts(7, 0, 5, 0));
        assertThat(report.tasks().rerun()).hasToString("3-5,9,11");
        assertThat(report.tasks().groups())
                .extracting(
                        Tasks.Group::kind,
                        Tasks.Group::action,
                        group -> group.tasks().text(),
                        group -> group.example().job())
                .containsExactly(
                        tuple(CauseKind.APPLICATION, Action.FIX, "3-5", "77_3"),
                        tuple(CauseKind.APPLICATION, Action.FIX, "9", "77_9"),
                        tuple(CauseKind.HOST_MEMORY, Action.MORE_MEMORY, "11", "77_11"));
        assertThat(report.tasks().outliers()).isEmpty();
    }

    @Test
    void isNotValidWhileATaskOfTheSchedulersHasNoReport() {
        array.add(task(1, GOOD));
        assertThat(report().verdict()).isEqualTo(Verdict.VALID);

        array.expect(new ArrayTasks("1-3"));
        Report report = report();

        assertThat(report.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(report.isFinal()).isFalse();
        assertThat(report.tasks().rerun()).hasToString("2-3");
    }

    @Test
    void listsTheTasksThatLackTheUsualEndingOrTookFarLonger() {
        for (int index = 0; index < 20; index++) {
            TaskSummary task = task(index, index == 7 ? WORK + "Done.\n" : index == 8 ? GOOD + "cleaning up\n" : GOOD);
            array.add(new TaskSummary(
                    index, task.verdict(), true, null, 5, index == 13 ? 900L : 60L + index, task.last(), List.of()));
        }

        assertThat(report().tasks().outliers())
                .satisfiesExactly(
                        ending -> assertThat(ending.tasks() + " " + ending.text())
                                .startsWith("7 ")
                                .contains("Wrote # rows"),
                        slow -> assertThat(slow.tasks() + " " + slow.text())
                                .startsWith("13 ")
                                .contains("3 times"));
    }

    @Test
    void theLargestAndMostScatteredArrayFitsARecordWithItsRerunExact() {
        TaskSummary bad = task(0, OOM);
        Random random = new Random(1);
        BitSet failed = new BitSet();
        for (int count = 0, index = 1_000_000; count < ArrayReport.MOST_TASKS; count++) {
            index += 2 + random.nextInt(20);
            failed.set(index);
            array.add(new TaskSummary(index, bad.verdict(), true, bad.fault(), 4, null, bad.last(), List.of()));
        }
        Report report = report();

        assertThat(Json.bytes(report).length).isLessThan(900_000);
        assertThat(report.tasks().rerun().indices().equals(failed)).isTrue();
        assertThat(report.limits()).hasSize(1);
    }

    private Report report() {
        return array.report(new JobId("local", "77", 0, 0, null), JobInfo.NONE, "", true);
    }

    private static TaskSummary task(int index, String log) {
        JobFacts facts = JobFacts.ended(new JobId("local", "77_" + index, 0, 0, null), Ending.ofExitCode(0), null);
        return TaskSummary.of(index, Engine.builtIn().judge(facts, List.of(Logs.evidence("job.log", log))));
    }
}
