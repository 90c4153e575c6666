package io.jobsift.processors.incidents;

import static io.jobsift.processors.incidents.SampleJob.NOON;
import static io.jobsift.schemas.Incident.Scope.FLEET;
import static io.jobsift.schemas.Incident.Scope.HOST;
import static io.jobsift.schemas.Incident.Scope.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Role;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FleetIncidentsTest {
    private final Site site = new Site();

    @Test
    void anOutageIsOneIncidentThatCoversAllButItsFirstJobs() {
        outage(1000);

        String id = site.of(FLEET).get(0).id();
        assertThat(site.of(FLEET)).extracting(Incident::id).containsOnly(id);
        assertThat(site.of(JOB).subList(0, 4)).extracting(Incident::coveredBy).containsOnlyNulls();
        assertThat(site.of(JOB).subList(4, 1000))
                .extracting(Incident::coveredBy)
                .containsOnly(id);
        assertThat(site.of(HOST)).isEmpty();
    }

    @Test
    void itsUpdatesGetRarerAndTheLastOneHasTheWholeCount() {
        outage(1000);
        for (int minute = 17; minute < 50; minute++) {
            site.tick(NOON.plusSeconds(60L * minute));
        }

        assertThat(site.of(FLEET)).extracting(Incident::jobCount).containsExactly(5, 35, 125, 485, 1000, 1000);
        Incident last = site.of(FLEET).get(5);
        assertThat(last.status()).isEqualTo(Incident.Status.RESOLVED);
        assertThat(last.jobs()).hasSize(100);
        assertThat(last.text()).startsWith("1000 jobs of 40 owners on hpc");
    }

    @Test
    void itCoversNeitherAnotherCauseNorALoneFailureAfterIt() {
        outage(50);
        site.see(SampleJob.on("crash", "ana").fails(CauseKind.CRASH).running(NOON.plusSeconds(60)));
        site.see(SampleJob.on("quota", "ana").fails(CauseKind.STORAGE).running(NOON.plusSeconds(20 * 60)));

        assertThat(site.of(JOB).subList(50, 52)).extracting(Incident::coveredBy).containsOnlyNulls();
    }

    @Test
    void aCoveredJobThatDiesOfSomethingElseIsUncovered() {
        outage(10);
        site.see(SampleJob.on("job9", "user9", "n9").fails(CauseKind.CRASH).running(NOON.plusSeconds(60)));

        assertThat(site.of(JOB).get(10).id()).isEqualTo(site.of(JOB).get(9).id());
        assertThat(site.of(JOB).get(10).coveredBy()).isNull();
    }

    @Test
    void aModuleChangeIsOneIncidentButUnrelatedMistakesAreNone() {
        for (int i = 0; i < 20; i++) {
            Finding own =
                    SampleJob.finding(CauseKind.ENVIRONMENT, "mistake." + (char) ('a' + i), Role.CAUSE, List.of(), 1);
            site.see(SampleJob.on("own" + i, "user" + i).finds(own).ended(NOON));
        }
        assertThat(site.of(FLEET)).isEmpty();

        for (int i = 0; i < 20; i++) {
            site.see(SampleJob.on("job" + i, "user" + i)
                    .fails(CauseKind.ENVIRONMENT)
                    .ended(NOON));
        }
        assertThat(site.of(FLEET)).extracting(Incident::rule).containsExactly("test.environment");
    }

    @Test
    void oneOwnersArrayIsNoFleetIncidentAmongOtherOwners() {
        List.of("bo", "cy").forEach(owner -> site.see(SampleJob.on(owner, owner).ended(NOON)));
        array(CauseKind.STORAGE);

        assertThat(site.of(FLEET)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "40, 0"})
    void threeOwnersFailuresAreAnOutageWhereTheyAreMostOfTheSite(int owners, int incidents) {
        for (int i = 0; i < 200; i++) {
            site.see(SampleJob.on("sound" + i, "user" + i % owners).ended(NOON));
        }
        for (int i = 0; i < 24; i++) {
            site.see(SampleJob.on("job" + i, "user" + i % 3, "n" + i)
                    .fails(CauseKind.STORAGE)
                    .ended(NOON.plusSeconds(2L * i)));
        }

        assertThat(site.of(FLEET)).hasSize(incidents);
    }

    @Test
    void onAClusterWithOneOwnerAnOutageIsAFleetIncidentAndACrashIsNot() {
        array(CauseKind.CRASH);
        array(CauseKind.STORAGE);

        assertThat(site.of(FLEET)).extracting(Incident::kind).containsExactly(CauseKind.STORAGE);
    }

    @Test
    void stateStaysFarBelowKafkasRecordSizeWhateverTheNames() {
        String longest = "语".repeat(240);
        for (int i = 0; i < 400; i++) {
            String name = i + longest;
            site.see(SampleJob.on(name, name, "n" + i + "x".repeat(120))
                    .fails(CauseKind.STORAGE)
                    .ended(NOON));
            site.see(SampleJob.on("g" + name, name, "bad").fails(CauseKind.GPU).ended(NOON));
        }
        site.tick(NOON.plusSeconds(60));

        assertThat(site.of(FLEET)).last().extracting(Incident::jobCount).isEqualTo(400);
        assertThat(site.state())
                .allSatisfy(value -> assertThat(Json.bytes(value).length).isLessThan(512 * 1024));
    }

    /** One job a second, with several rules and several jobs on each host. */
    private void outage(int jobs) {
        for (int i = 0; i < jobs; i++) {
            Finding finding = SampleJob.finding(CauseKind.STORAGE, "storage.rule" + i % 3, Role.CAUSE, List.of(), 1);
            site.see(SampleJob.on("job" + i, "user" + i % 40, "n" + i % 25)
                    .finds(finding)
                    .running(NOON.plusSeconds(i)));
            site.tick(NOON.plusSeconds(i));
        }
    }

    private void array(CauseKind kind) {
        for (int i = 0; i < 300; i++) {
            site.see(SampleJob.on(kind + "_" + i, "ana", "n" + i).fails(kind).ended(NOON.plusSeconds(i)));
        }
    }
}
