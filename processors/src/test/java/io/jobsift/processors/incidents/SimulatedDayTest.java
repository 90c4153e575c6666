package io.jobsift.processors.incidents;

import static io.jobsift.schemas.Incident.Scope.FLEET;
import static io.jobsift.schemas.Incident.Scope.HOST;
import static io.jobsift.schemas.Incident.Scope.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** {@code -Dday.seeds=FIRST-LAST} and {@code -Dday.rate=SHARE} try other days; the figures print before the verdict. */
class SimulatedDayTest {
    private static final String[] SEEDS =
            System.getProperty("day.seeds", "1-20").split("-");
    private static final double BAD_HOST_RATE = Double.parseDouble(System.getProperty("day.rate", "0.8"));

    private final List<String> wrong = new ArrayList<>();
    private final List<String> missed = new ArrayList<>();
    private final List<Integer> jobsLost = new ArrayList<>();
    private int hostMessages;
    private int fleetMessages;
    private int outages;
    private int outageJobs;
    private int coveredRightly;
    private int coveredWrongly;

    @Test
    void eachBadHostAndTheOutageAreOneIncidentAndNoHealthyHostIsBlamed() {
        for (int seed = Integer.parseInt(SEEDS[0]); seed <= Integer.parseInt(SEEDS[1]); seed++) {
            SimulatedDay day = new SimulatedDay(seed, BAD_HOST_RATE);
            Site site = play(day);
            scoreHosts("seed " + seed + ": ", day, site);
            scoreOutage("seed " + seed + ": ", day, site);
        }
        printFigures();

        assertThat(wrong).isEmpty();
        assertThat(missed).isEmpty();
        assertThat(coveredRightly).isGreaterThan(outageJobs * 9 / 10);
    }

    private static Site play(SimulatedDay day) {
        Site site = new Site();
        Instant nextTick = Instant.EPOCH;
        for (Report report : day.reports) {
            Instant now = report.timing().updated();
            if (now.isAfter(nextTick)) {
                site.tick(now);
                nextTick = now.plusSeconds(300);
            }
            site.see(report);
        }
        return site;
    }

    private void scoreHosts(String seed, SimulatedDay day, Site site) {
        Set<String> unfound =
                day.badHosts.stream().map(SimulatedDay.BadHost::name).collect(Collectors.toSet());
        for (Incident incident : firsts(site, HOST)) {
            if (unfound.remove(incident.hosts().get(0))) {
                jobsLost.add(incident.jobCount());
            } else {
                wrong.add(seed + incident.text());
            }
        }
        unfound.forEach(host -> missed.add(seed + host));
        hostMessages += site.of(HOST).size();
    }

    private void scoreOutage(String seed, SimulatedDay day, Site site) {
        boolean found = false;
        for (Incident incident : firsts(site, FLEET)) {
            if (!found && !Collections.disjoint(incident.jobs(), day.outageJobs)) {
                found = true;
                outages++;
            } else {
                wrong.add(seed + incident.text());
            }
        }
        if (!found) {
            missed.add(seed + "the outage");
        }
        fleetMessages += site.of(FLEET).size();
        outageJobs += day.outageJobs.size();
        for (Incident job : firsts(site, JOB)) {
            if (job.coveredBy() != null && day.outageJobs.contains(job.jobs().get(0))) {
                coveredRightly++;
            } else if (job.coveredBy() != null) {
                coveredWrongly++;
            }
        }
    }

    private static List<Incident> firsts(Site site, Incident.Scope scope) {
        return site.of(scope).stream()
                .filter(incident -> incident.revision() == 1)
                .toList();
    }

    private void printFigures() {
        double right = jobsLost.size() + outages;
        Collections.sort(jobsLost);
        System.out.printf(
                Locale.ROOT,
                """
                Seeds %s, bad hosts break %.0f%% of their jobs: precision %.3f (%d wrong), recall %.3f (%d missed)
                Hosts: %d found after a median of %d failed jobs, %.1f messages each
                Outages: %d found, %.1f messages each; %d of their %d jobs covered, and %d others
                """,
                String.join("-", SEEDS),
                100 * BAD_HOST_RATE,
                right / (right + wrong.size()),
                wrong.size(),
                right / (right + missed.size()),
                missed.size(),
                jobsLost.size(),
                jobsLost.isEmpty() ? 0 : jobsLost.get(jobsLost.size() / 2),
                (double) hostMessages / jobsLost.size(),
                outages,
                (double) fleetMessages / outages,
                coveredRightly,
                outageJobs,
                coveredWrongly);
    }
}
