package io.jobsift.processors.incidents;

import static io.jobsift.processors.incidents.SampleJob.NOON;
import static io.jobsift.schemas.Incident.Scope.HOST;
import static io.jobsift.schemas.Incident.Status.FIRING;
import static io.jobsift.schemas.Incident.Status.RESOLVED;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostIncidentsTest {
    private static final List<String> OWNERS = List.of("ana", "bo", "cy");

    private final Site site = new Site();
    private Instant now = NOON;
    private int jobs;

    @Test
    void blamesTheHostThatTheEvidenceNamesAndNoOtherHostOfTheJobs() {
        OWNERS.forEach(owner -> end(job(owner, "n1", "n2", "n3").fails(CauseKind.GPU, "N2.example.org")));

        assertThat(site.of(HOST)).singleElement().satisfies(incident -> {
            assertThat(incident.hosts()).containsExactly("n2");
            assertThat(incident.owners()).isEqualTo(OWNERS);
            assertThat(incident.text()).startsWith("3 jobs of 3 owners failed on n2");
            assertThat(incident.suggestion())
                    .isEqualTo(
                            "scontrol update NodeName=n2 State=DRAIN Reason='jobsift incident " + incident.id() + "'");
        });
    }

    @Test
    void neverBlamesAHostForOneOwner() {
        for (int i = 0; i < 200; i++) {
            end(job("ana", "n1").fails(CauseKind.GPU));
        }
        end(job("bo", "n1").fails(CauseKind.GPU));

        assertThat(site.of(HOST)).isEmpty();
    }

    @Test
    void twoOwnersConvictWithTwoFailuresEach() {
        List.of("ana", "bo", "ana", "bo").forEach(owner -> end(job(owner, "n1").fails(CauseKind.GPU)));

        assertThat(site.of(HOST)).extracting(Incident::jobCount).containsExactly(4);
    }

    @Test
    void failuresOfDifferentKindsNeedOneMore() {
        end(job("ana", "n1").fails(CauseKind.STORAGE));
        end(job("bo", "n1").fails(CauseKind.FABRIC));
        end(job("cy", "n1").fails(CauseKind.GPU));
        end(job("di", "n1").fails(CauseKind.NODE_FAILURE));

        assertThat(site.of(HOST)).extracting(Incident::jobCount).containsExactly(4);
    }

    @Test
    void blamesNoHostForFaultsOfPrograms() {
        for (int i = 0; i < 20; i++) {
            end(job("user" + i, "n1").fails(CauseKind.APPLICATION, "n1"));
        }

        assertThat(site.of(HOST)).isEmpty();
    }

    @Test
    void aBusyHostIsAllowedItsShareOfFailures() {
        for (int i = 0; i < 1000; i++) {
            SampleJob job = job("user" + i, "n1");
            end(i % 50 == 0 ? job.fails(CauseKind.GPU) : job);
        }

        assertThat(site.of(HOST)).isEmpty();
    }

    @Test
    void aHostIsNotBlamedForFailingAsOftenAsItsNeighbours() {
        for (int i = 0; i < 500; i++) {
            SampleJob job = job("user" + i, "m" + i);
            end(i % 5 == 0 ? job.fails(CauseKind.GPU) : job);
        }
        OWNERS.forEach(owner -> end(job(owner, "n1").fails(CauseKind.GPU)));

        assertThat(site.of(HOST)).isEmpty();
    }

    @Test
    void aPrintedNameOutsideTheAllocationIsOnlyALabel() {
        OWNERS.forEach(owner -> end(job(owner, "n1", "n2").fails(CauseKind.GPU, "container")));

        assertThat(site.of(HOST)).isEmpty();
        assertThat(site.published)
                .allSatisfy(incident -> assertThat(incident.hosts()).isEmpty());
    }

    @Test
    void withoutAllocationsItSaysWhereTheNameComesFrom() {
        OWNERS.forEach(owner -> end(job(owner).fails(CauseKind.GPU, "n7")));

        assertThat(site.of(HOST))
                .singleElement()
                .satisfies(incident -> assertThat(incident.text()).contains("their logs alone"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n1;reboot",
                "$(id)",
                "`id`",
                "n1 State=DOWN",
                "n1\nid",
                "n1,n2",
                "n[1-9]",
                "-n1",
                "n1'",
                "ALL",
                "all.x",
                "localhost",
                "ｎ1",
                ""
            })
    void aNameThatIsMoreThanOneHostsNameGetsIntoNoCommand(String name) {
        OWNERS.forEach(owner -> end(job(owner).fails(CauseKind.GPU, name)));
        OWNERS.forEach(owner -> end(job(owner, name).fails(CauseKind.GPU, name)));

        assertThat(site.of(Incident.Scope.JOB)).hasSize(6);
        assertThat(site.published).extracting(Incident::suggestion).containsOnlyNulls();
    }

    @Test
    void aFailureThatGetsABetterExplanationIsTakenBack() {
        SampleJob first = job("ana", "n1");
        site.see(first.fails(CauseKind.GPU).running(now));
        end(first.fails(CauseKind.HOST_MEMORY));
        List.of("bo", "cy").forEach(owner -> end(job(owner, "n1").fails(CauseKind.GPU)));

        assertThat(site.of(HOST)).isEmpty();
    }

    @Test
    void resolvesAfterThirtyQuietMinutesAndFiresAgainAsTheSameIncident() {
        OWNERS.forEach(owner -> end(job(owner, "n1").fails(CauseKind.GPU)));
        site.tick(now.plusSeconds(29 * 60));
        assertThat(site.of(HOST)).hasSize(1);
        now = now.plusSeconds(30 * 60);
        site.tick(now);
        end(job("di", "n1").fails(CauseKind.GPU));

        assertThat(site.of(HOST)).extracting(Incident::status).containsExactly(FIRING, RESOLVED, FIRING);
        assertThat(site.of(HOST))
                .extracting(Incident::id)
                .containsOnly(site.of(HOST).get(0).id());
        assertThat(site.of(HOST).get(2).jobCount()).isEqualTo(4);
    }

    @Test
    void aHostThatSwallowsJobsIsNoFleetIncident() {
        for (int i = 0; i < 50; i++) {
            site.see(job("user" + i, "n1").fails(CauseKind.STORAGE).ended(NOON.plusSeconds(i)));
        }

        assertThat(site.of(HOST)).hasSize(1);
        assertThat(site.of(Incident.Scope.FLEET)).isEmpty();
    }

    private SampleJob job(String owner, String... hosts) {
        return SampleJob.on("job" + jobs++, owner, hosts);
    }

    private void end(SampleJob job) {
        now = now.plusSeconds(60);
        site.see(job.ended(now));
    }
}
