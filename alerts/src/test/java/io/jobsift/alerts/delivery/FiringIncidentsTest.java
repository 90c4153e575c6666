package io.jobsift.alerts.delivery;

import static io.jobsift.alerts.Sample.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.alerts.Sample;
import io.jobsift.alerts.message.IncidentChange;
import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.Silences;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class FiringIncidentsTest {
    private static final Instant LATER = NOON.plusSeconds(3600);

    private final Silences silences = new Silences();
    private final FiringIncidents firing = new FiringIncidents(
            incident -> incident.kind() != CauseKind.CANCELLED && incident.coveredBy() == null, silences);
    private final Sample sample = new Sample();

    @Test
    void aCoveredIncidentNotifiesNobodyFromStartToEnd() {
        sample.coveredBy("fleet");

        assertThat(tells(sample.firing())).isFalse();
        assertThat(firing.owed(NOON)).isEmpty();
        assertThat(tells(sample.resolved())).isFalse();
    }

    @Test
    void whoeverHeardOfAnIncidentHearsOfItsEnd() {
        assertThat(tells(sample.firing())).isTrue();
        assertThat(tells(sample.kind(CauseKind.CANCELLED).firing())).isTrue();
        assertThat(tells(sample.coveredBy("fleet").firing())).isFalse();
        silenceUntilLater();

        assertThat(tells(sample.resolved())).isTrue();
        assertThat(firing.standing(LATER)).isEmpty();
    }

    @Test
    void anIncidentThatOutlastsItsSilenceIsToldThenAndOnce() {
        silenceUntilLater();
        Incident incident = sample.firing();
        assertThat(tells(incident)).isFalse();
        assertThat(firing.owed(LATER.minusSeconds(1))).isEmpty();

        assertThat(firing.owed(LATER)).contains(new IncidentChange(incident, null));
        firing.delivered(incident, NOON);
        assertThat(firing.owed(LATER)).isEmpty();
    }

    @Test
    void aSilenceStopsTheRepeatsWhileItHolds() {
        Incident incident = sample.firing();
        tells(incident);
        silenceUntilLater();

        assertThat(firing.standing(NOON)).isEmpty();
        assertThat(firing.standing(LATER)).containsExactly(incident);
    }

    @Test
    void afterARestartWhatWasToldIsRepeatedAndNotToldAgain() {
        Incident incident = sample.firing();
        firing.replayed(incident);

        assertThat(firing.owed(LATER)).isEmpty();
        assertThat(firing.standing(LATER)).containsExactly(incident);
    }

    @Test
    void afterARestartWhatASilenceHeldBackIsStillOwed() {
        silenceUntilLater();
        firing.replayed(sample.firing());

        assertThat(firing.owed(LATER)).isPresent();
    }

    private void silenceUntilLater() {
        silences.apply("s", Json.bytes(new Silence(1, "s", Silence.Conditions.NONE, "work", "bo", NOON, LATER)));
    }

    private boolean tells(Incident incident) {
        boolean tells = firing.changeOf(incident, NOON).isPresent();
        if (tells) {
            firing.delivered(incident, NOON);
        } else {
            firing.passed(incident);
        }
        return tells;
    }
}
