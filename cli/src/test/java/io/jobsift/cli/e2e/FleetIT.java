package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.search.read.LossReport;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Incidents and losses across jobs. */
class FleetIT {
    private static final Instant NOW = Instant.now();

    @Test
    void anIncidentsJobsAreThoseThatItListsOrCoversAndNoOthersOfItsRule() {
        JobId listed = IndexedRecords.newJob("listed");
        JobId covered = new JobId("lab", "covered", listed.submitted(), 0, listed.owner());
        try (IndexedRecords records = new IndexedRecords(Stack.shared())) {
            List.of(listed, covered, new JobId("lab", "apart", listed.submitted(), 0, listed.owner()))
                    .forEach(job -> records.end(job, NOW, "failed"));
            String id = records.fleetIncident(NOW, "outage", listed);
            records.incident("of-" + covered.key(), Incident.Scope.JOB, id, NOW, "failed", covered);

            assertThat(Stack.shared()
                            .run("jobs", "--incident", id, "--json")
                            .expect(0)
                            .jsonLines(Report.class))
                    .extracting(Report::job)
                    .containsExactlyInAnyOrder("listed", "covered");
        }
    }

    @Test
    void aHostsResolvedIncidentDoesNotVanishBehindThoseOfJobs() {
        JobId job = IndexedRecords.newJob("resolved");
        try (IndexedRecords records = new IndexedRecords(Stack.shared())) {
            records.incident("host-" + job.key(), Incident.Scope.HOST, null, NOW.minusSeconds(60), "old", job);
            IntStream.range(0, 10)
                    .parallel()
                    .forEach(i -> records.incident(i + job.key(), Incident.Scope.JOB, null, NOW, "new", job));
        }
        Visitor owner = Visitor.of(Stack.shared(), job.owner());
        String first = owner.get("/fleet").body();
        String older = Pattern.compile("href=\"(/fleet\\?resolved=[\\w-]+)")
                .matcher(first)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(first).doesNotContain("host-" + job.key());
        assertThat(owner.get(older).body()).contains("host-" + job.key());
        assertThat(owner.get("/fleet?scope=host").body())
                .contains("host-" + job.key())
                .doesNotContain("job-wide");
    }

    @Test
    void failuresThatNoRuleExplainsAreGroupedWhateverTheirNumbers() throws IOException {
        Visitor owner = Visitor.of(Stack.shared(), Shipped.newId("unexplained"));
        owner.ship("first", "job.log", "mesh 7 went pear-shaped\n");
        owner.ship("second", "job.log", "mesh 12 went pear-shaped\n");
        owner.ship("known", "job.log", "corrupted size vs. prev_size\n");
        LossReport report = Json.read(owner.get("/api/v1/fleet/report").body().getBytes(UTF_8), LossReport.class);

        assertThat(report.lost().jobs()).isEqualTo(3);
        assertThat(report.unexplained())
                .extracting(LossReport.Unexplained::text, LossReport.Unexplained::jobs)
                .containsExactly(tuple("mesh 12 went pear-shaped", 2L));
    }
}
