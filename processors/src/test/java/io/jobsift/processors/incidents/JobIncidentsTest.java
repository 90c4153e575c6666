package io.jobsift.processors.incidents;

import static io.jobsift.processors.incidents.SampleJob.NOON;
import static io.jobsift.schemas.Incident.Status.FIRING;
import static io.jobsift.schemas.Incident.Status.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Decision;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobIncidentsTest {
    private static final Finding STALL =
            Finding.withoutLine(CauseKind.HANG, "progress.stalled", Role.WARNING, "It is stalled", "", "", "");

    private final Site site = new Site();
    private final SampleJob job = SampleJob.on("4711", "ana", "n1", "n2");

    @Test
    void firesOnTheFirstFindingWhileTheJobRuns() {
        site.see(job.running(NOON));
        assertThat(site.published).isEmpty();

        site.see(job.fails(CauseKind.CRASH, "n2").running(minute(1)));

        assertThat(site.published).singleElement().satisfies(incident -> {
            assertThat(incident.status()).isEqualTo(FIRING);
            assertThat(incident.jobs()).containsExactly("4711");
            assertThat(incident.hosts()).containsExactly("n2");
            assertThat(incident.text())
                    .isEqualTo("Job 4711 of ana is INVALID: Title of test.crash. Line 18 says: line of test.crash");
        });
    }

    @Test
    void saysNothingNewWhenOnlyCountsAndHostsGrowOrTheJobEnds() {
        List<String> hosts = IntStream.range(0, 64).mapToObj(host -> "n" + host).toList();
        SampleJob wide = new SampleJob("1", "ana", hosts);
        for (int count = 1; count <= hosts.size(); count++) {
            wide.finds(SampleJob.finding(
                    CauseKind.FABRIC, "ucx.timeout", Role.CAUSE, hosts.subList(0, count), count * 1000L));
            site.see(wide.running(NOON.plusSeconds(count)));
        }
        site.see(wide.ended(minute(2)));

        assertThat(site.published).hasSize(1);
    }

    @Test
    void updatesTheSameIncidentWhenTheCauseChanges() {
        site.see(job.finds(STALL).running(NOON));
        site.see(job.fails(CauseKind.CRASH).running(minute(1)));

        assertThat(site.published)
                .extracting(Incident::id)
                .containsOnly(site.published.get(0).id());
        assertThat(site.published).extracting(Incident::revision).containsExactly(1L, 2L);
        assertThat(site.published).extracting(Incident::kind).containsExactly(CauseKind.HANG, CauseKind.CRASH);
    }

    @Test
    void resolvesFifteenMinutesAfterTheEndAndNotWhileTheJobRuns() {
        site.see(job.fails(CauseKind.CRASH).running(NOON));
        site.tick(minute(100));
        site.see(job.ended(minute(100)));
        site.tick(minute(114));
        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING);

        site.tick(minute(115));
        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED);
    }

    @Test
    void aStallThatComesAndGoesDoesNotFlap() {
        for (int minute = 0; minute < 60; minute += 10) {
            site.see(job.finds(STALL).running(minute(minute)));
            site.see(job.finds(null).running(minute(minute + 1)));
            site.tick(minute(minute + 9));
        }
        site.tick(minute(66));

        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED);
        assertThat(site.published.get(1).text()).startsWith("This no longer holds.");
    }

    @Test
    void firesAgainUnderItsIdWhenTheTroubleComesBack() {
        site.see(job.finds(STALL).running(NOON));
        site.see(job.finds(null).running(minute(1)));
        site.tick(minute(20));
        site.see(job.finds(STALL).ended(minute(30)));
        site.tick(minute(44));

        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED, FIRING);
        assertThat(site.published).extracting(Incident::revision).containsExactly(1L, 2L, 3L);
    }

    @Test
    void aLogThatWasOldWhenShippedAlertsNobody() {
        job.lastWrote(minute(-16)).fails(CauseKind.CRASH);
        site.see(job.running(NOON));
        site.see(job.ended(NOON.plusSeconds(1)));
        site.see(
                SampleJob.on("quiet", "ana").lastWrote(minute(-16)).finds(STALL).running(minute(30)));

        assertThat(site.published).isEmpty();
    }

    @Test
    void aQuietJobThatIsKilledWhileItIsFollowedAlerts() {
        Finding killed =
                Finding.withoutLine(CauseKind.TIME_LIMIT, "slurm.timeout", Role.CAUSE, "Out of time", "", "", "");

        site.see(job.lastWrote(minute(-600)).finds(killed).ended(minute(30)));

        assertThat(site.published).extracting(Incident::kind).containsExactly(CauseKind.TIME_LIMIT);
    }

    @Test
    void anEndThatIsReportedLateResolvesAnIncidentButRaisesNone() {
        site.see(job.fails(CauseKind.CRASH).running(NOON));
        site.see(job.report(minute(120), minute(1)));
        site.see(SampleJob.on("judged-again", "ana").fails(CauseKind.CRASH).report(minute(120), minute(1)));
        site.tick(minute(135));

        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED);
    }

    @Test
    void overrulingNeitherRaisesNorRepeatsAnIncident() {
        Report failed = job.fails(CauseKind.CRASH).ended(NOON);
        Report sound = SampleJob.on("sound", "ana").ended(NOON);
        site.see(failed);
        site.see(sound);
        for (Instant later : List.of(minute(60), minute(60 * 24 * 30))) {
            site.tick(later);
            Timing timing = new Timing(NOON, later, NOON, NOON);
            site.see(failed.published(2, timing, new Decision(1, Verdict.VALID, "known", "bo", later, failed)));
            site.see(sound.published(2, timing, new Decision(1, Verdict.INVALID, "wrong input", "bo", later, sound)));
        }

        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED);
    }

    @Test
    void aJobThatIsNeverHeardOfAgainResolvesAndLeavesNothingBehind() {
        site.see(job.fails(CauseKind.GPU, "n1").running(NOON));
        site.tick(NOON.plus(Duration.ofDays(7)));
        site.tick(NOON.plus(Duration.ofDays(9)));

        assertThat(site.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED);
        assertThat(site.forgotten).containsExactly(site.published.get(0).id());
        assertThat(site.state()).isEmpty();
    }

    @Test
    void anEndedJobIsForgottenWhenItExpires() {
        Site brief = new Site(Duration.ofHours(2));
        brief.see(job.fails(CauseKind.CRASH).ended(NOON));
        brief.tick(minute(60));
        assertThat(brief.forgotten).isEmpty();

        brief.tick(minute(240));

        assertThat(brief.published).extracting(Incident::status).containsExactly(FIRING, RESOLVED);
        assertThat(brief.forgotten).containsExactly(brief.published.get(0).id());
        assertThat(brief.state()).doesNotHaveAnyElementsOfTypes(JobIncidents.Case.class, ReportFilter.Seen.class);
    }

    private static Instant minute(int minute) {
        return NOON.plusSeconds(60L * minute);
    }
}
