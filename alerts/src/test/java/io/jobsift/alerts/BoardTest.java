package io.jobsift.alerts;

import static io.jobsift.alerts.Sample.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final Instant LATER = NOON.plusSeconds(3600);

    private final Silences silences = new Silences();
    private final Board board = new Board(incident -> incident.kind() != CauseKind.CANCELLED, silences);
    private final Sample sample = new Sample();

    @Test
    void aCoveredIncidentNotifiesNobodyFromStartToEnd() {
        sample.coveredBy("fleet");

        assertThat(tells(sample.firing())).isFalse();
        assertThat(board.owed(NOON)).isEmpty();
        assertThat(tells(sample.resolved())).isFalse();
    }

    @Test
    void whoeverHeardOfAnIncidentHearsOfItsEnd() {
        assertThat(tells(sample.firing())).isTrue();
        assertThat(tells(sample.kind(CauseKind.CANCELLED).firing())).isTrue();
        assertThat(tells(sample.coveredBy("fleet").firing())).isFalse();
        silenceUntilLater();

        assertThat(tells(sample.resolved())).isTrue();
        assertThat(board.standing(LATER)).isEmpty();
    }

    @Test
    void anIncidentThatOutlastsItsSilenceIsToldThenAndOnce() {
        silenceUntilLater();
        Incident incident = sample.firing();
        assertThat(tells(incident)).isFalse();
        assertThat(board.owed(LATER.minusSeconds(1))).isEmpty();

        assertThat(board.owed(LATER)).contains(new Notice(incident, null));
        board.delivered(incident);
        assertThat(board.owed(LATER)).isEmpty();
    }

    @Test
    void aSilenceStopsTheRepeatsWhileItHolds() {
        Incident incident = sample.firing();
        tells(incident);
        silenceUntilLater();

        assertThat(board.standing(NOON)).isEmpty();
        assertThat(board.standing(LATER)).containsExactly(incident);
    }

    @Test
    void afterARestartWhatWasToldIsRepeatedAndNotToldAgain() {
        Incident incident = sample.firing();
        board.replayed(incident);

        assertThat(board.owed(LATER)).isEmpty();
        assertThat(board.standing(LATER)).containsExactly(incident);
    }

    @Test
    void afterARestartWhatASilenceHeldBackIsStillOwed() {
        silenceUntilLater();
        board.replayed(sample.firing());

        assertThat(board.owed(LATER)).isPresent();
    }

    private void silenceUntilLater() {
        silences.apply("s", Json.bytes(new Silence(1, "s", Silence.Conditions.NONE, "work", "bo", NOON, LATER)));
    }

    private boolean tells(Incident incident) {
        boolean tells = board.noticeOf(incident, NOON).isPresent();
        if (tells) {
            board.delivered(incident);
        } else {
            board.passed(incident);
        }
        return tells;
    }
}
