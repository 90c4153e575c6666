package io.jobsift.processors.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.jobsift.processors.Rig;
import io.jobsift.processors.RigTest;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.SchedulerState;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class HostsTest extends RigTest {
    static final String OOM =
            "Out of memory: Killed process 4242 (solver) total-vm:9000kB, anon-rss:8000kB, file-rss:0kB";

    private static final JobInfo ON_TWO_HOSTS = new JobInfo(null, List.of("n1", "n2"), null, null, null);

    @Test
    void aRankThatOnlySaysKilledGetsTheKernelsLineAsItsCause() {
        job.start(ON_TWO_HOSTS).idle(Duration.ofMinutes(1));
        kernel("n2.cluster.example", rig.now(), OOM);
        job.print("Killed\n").finish(137);

        assertBlamesTheKernel();
        assertThat(job.counted()).isEqualTo(job.report().lines());
    }

    @Test
    void theKernelsLineMayComeBeforeTheAllocation() {
        kernel("n2", rig.now(), OOM);
        rig.pass(Duration.ofMinutes(1));
        job.start(new JobInfo(null, List.of("n2"), null, null, Rig.START.minusSeconds(60)))
                .print("Killed\n")
                .finish(137);

        assertBlamesTheKernel();
        assertThat(job.reports()).filteredOn(Report::isFinal).hasSize(1);
    }

    @Test
    void theKernelsLineMayComeAfterTheFinalReport() {
        job.start(ON_TWO_HOSTS).idle(Duration.ofMinutes(1)).print("Killed\n").finish(137);
        rig.pass(Duration.ofMinutes(5));
        kernel("n1", Rig.START.plusSeconds(59), OOM);
        rig.settle();

        assertBlamesTheKernel();
    }

    @Test
    void theKernelsLineMayBeDatedJustAfterTheDeathThatItExplains() {
        Instant died = Rig.START.plusMillis(29_999);
        job.start(ON_TWO_HOSTS).print("Killed\n").idle(Duration.ofMinutes(1));
        job.close().end(new Ending(137, null, null, died));
        kernel("n1", died.plusSeconds(10), OOM.replace("4242", "5353"));
        rig.settle();
        assertThat(job.report().findings()).noneMatch(finding -> finding.text().contains("5353"));

        kernel("n1", died.plusMillis(1500), OOM);
        rig.settle();
        assertBlamesTheKernel();
    }

    @Test
    void linesOfOtherHostsAndOtherTimesDoNotCount() {
        kernel("n1", Rig.START.minusSeconds(5), OOM);
        job.start(ON_TWO_HOSTS).idle(Duration.ofMinutes(1));
        kernel("n3", rig.now(), OOM);
        job.print("done\n").finish(0);
        rig.pass(Duration.ofSeconds(5));
        kernel("n1", rig.now(), OOM);
        rig.settle();

        assertThat(job.report().verdict()).isEqualTo(Verdict.VALID);
    }

    @Test
    void aLineIsTakenBackWhenTheJobTurnsOutToHaveEndedBeforeIt() {
        job.start(ON_TWO_HOSTS).print("done\n").idle(Duration.ofMinutes(2));
        kernel("n1", rig.now(), OOM);
        job.close().end(new Ending(0, null, SchedulerState.Kind.COMPLETED.state(), Rig.START.plusSeconds(60)));

        assertThat(job.reports())
                .filteredOn(Report::isFinal)
                .extracting(Report::verdict)
                .containsExactly(Verdict.VALID);
    }

    @Test
    void aLineIsAnEventOfItsJobOrElseOfItsHostAlone() {
        job.start(ON_TWO_HOSTS).print("done\n").idle(Duration.ofSeconds(30));
        kernel("N1.cluster.example", rig.now(), OOM);
        kernel("N1.cluster.example", rig.now(), "eth0: link is up");
        job.idle(Duration.ofMinutes(2));
        kernel("n2", rig.now(), OOM);
        job.close().end(new Ending(0, null, SchedulerState.Kind.COMPLETED.state(), Rig.START.plusSeconds(60)));
        rig.settle();

        assertThat(job.events())
                .filteredOn(event -> event.fromKernel() && event.count() > 0)
                .extracting(Event::host, Event::owner, Event::kind)
                .containsExactly(tuple(List.of("n1"), job.report().owner(), CauseKind.HOST_MEMORY));
        assertThat(rig.events(""))
                .filteredOn(event -> event.count() > 0)
                .extracting(Event::source, Event::text, Event::owner)
                .containsExactly(tuple("kernel:n1", "eth0: link is up", null), tuple("kernel:n2", OOM, null));
    }

    @Test
    void aClockThatIsAheadDoesNotMoveALineOutOfItsJob() {
        job.start(ON_TWO_HOSTS).idle(Duration.ofMinutes(1));
        kernel("n1", rig.now().plus(Duration.ofHours(5)), OOM);
        job.print("Killed\n").finish(137);

        assertBlamesTheKernel();
    }

    @Test
    void aFloodOfOneMessageDoesNotPushOutARareOne() {
        KernelLines lines = KernelLines.NONE.with(List.of(message("n1", Rig.START, OOM)));
        for (int i = 1; i < 300; i++) {
            lines = lines.with(List.of(message("n1", Rig.START.plusSeconds(i), "LustreError: timeout after " + i)));
        }

        assertThat(lines.messages())
                .hasSize(KernelLines.MOST)
                .extracting(HostMessage::text)
                .contains(OOM, "LustreError: timeout after 299");
    }

    @Test
    void oldLinesAndAllocationsExpire() {
        job.start(ON_TWO_HOSTS);
        kernel("n1", rig.now(), OOM);
        job.finish(137);
        rig.jump(Rig.DEADLINES.expiry().plusMinutes(1));
        kernel("n9", rig.now(), OOM);

        assertThat(rig.state().get("hosts").keySet()).isNotEmpty().allMatch(key -> key.endsWith("local/n9"));
    }

    private void assertBlamesTheKernel() {
        assertThat(job.report().isFinal()).isTrue();
        assertThat(job.report().cause().kind()).isEqualTo(CauseKind.HOST_MEMORY);
        assertThat(job.report().cause().text()).contains("Killed process 4242");
    }

    private void kernel(String host, Instant time, String text) {
        rig.send(Topic.HOST_MESSAGES, null, Json.bytes(message(host, time, text)));
    }

    static HostMessage message(String host, Instant time, String text) {
        return new HostMessage(HostMessage.SCHEMA, "local", host, time, text);
    }
}
