package io.jobsift.server.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.TokenRole;
import io.jobsift.server.access.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ThrottleTest {
    private static final Identity ANA = new Identity("ana", TokenRole.USER, null);

    private long now;
    private final Throttle throttle = new Throttle(1000, () -> now);

    @Test
    void aUserWaitsOutWhatTheySentBeyondTheBurstWithEveryToken() {
        try (Throttle.Permit permit = throttle.admit(ANA)) {
            permit.charge(1000 * (Throttle.BURST_SECONDS + 3));
        }

        now += Duration.ofSeconds(2).toNanos();
        assertThatThrownBy(() -> throttle.admit(new Identity("ana", TokenRole.USER, Instant.MAX)))
                .isInstanceOf(Refusal.class);
        now += Duration.ofSeconds(1).toNanos();
        assertThat(throttle.admit(ANA)).isNotNull();
    }

    @Test
    void slowRequestsTakeOnlyTheirOwnUsersTurns() {
        List<Throttle.Permit> held = Stream.generate(() -> throttle.admit(ANA))
                .limit(Throttle.MOST_AT_ONCE_OF_A_USER)
                .toList();

        assertThatThrownBy(() -> throttle.admit(ANA)).hasMessageContaining("Too many batches");
        assertThat(throttle.admit(new Identity("bo", TokenRole.USER, null))).isNotNull();
        held.get(0).close();
        assertThat(throttle.admit(ANA)).isNotNull();
    }
}
