package io.jobsift.cli.e2e;

import static io.jobsift.cli.e2e.Notifiers.firing;
import static io.jobsift.cli.e2e.Notifiers.publish;
import static io.jobsift.cli.e2e.Notifiers.receiver;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.schemas.Incident;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code notify} and {@code silence} against the real broker. */
class DeliveryIT {
    private final Stack stack = Stack.shared();

    @Test
    void aDeadReceiverHoldsUpNoOtherAndLosesNothingWhenANotifierIsKilled() throws Exception {
        try (Webhook sound = new Webhook();
                Webhook dead = new Webhook()) {
            String[] receivers = {receiver("sound", "webhook", sound.url()), receiver("dead", "webhook", dead.url())};
            try (Running first = Notifiers.start(receivers);
                    Running second = Notifiers.start(receivers)) {
                publish(firing("delivery", "before"));
                first.awaitThat(() -> !sound.from("delivery").isEmpty()
                        && !dead.from("delivery").isEmpty());

                dead.down(true);
                Incident[] incidents = IntStream.range(0, 20)
                        .mapToObj(job -> firing("delivery", "job" + job))
                        .toArray(Incident[]::new);
                publish(incidents);
                first.awaitThat(() -> jobs(sound, "delivery").size() == 21 && dead.turnedAway() > 2);
                assertThat(jobs(dead, "delivery")).containsExactly("before");

                first.kill();
                dead.down(false);
                second.awaitThat(() -> jobs(dead, "delivery").size() == 21);
            }
        }
    }

    @Test
    void aSilenceHoldsAnIncidentBackOverARestartUntilItIsExpired() throws Exception {
        Silence silence = stack.run("silence", "add", "--cluster", "silenced", "--job", "held", "--for", "1h", "--json")
                .expect(0)
                .json(Silence.class);
        assertThat(stack.run("silence", "list").expect(0).stdout()).contains(silence.id(), "cluster=silenced job=held");
        try (Webhook webhook = new Webhook()) {
            String receiver = receiver("silenced", "webhook", webhook.url());
            try (Running notify = Notifiers.start(receiver)) {
                publish(firing("silenced", "held"), firing("silenced", "free"));
                notify.awaitThat(() -> jobs(webhook, "silenced").contains("free"));
            }
            publish(firing("silenced", "meanwhile"));
            try (Running notify = Notifiers.start(receiver)) {
                notify.awaitThat(() -> jobs(webhook, "silenced").contains("meanwhile"));
                assertThat(jobs(webhook, "silenced")).doesNotContain("held");

                stack.run("silence", "expire", silence.id()).expect(0);
                notify.awaitThat(() -> jobs(webhook, "silenced").contains("held"));
            }
        }
        assertThat(stack.run("silence", "list").expect(0).stdout()).doesNotContain(silence.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add                       | Say what to silence
            add --all --for 1y        | a time such as 30s
            add --kind typo           | The kinds are host-memory
            add --scope fleet --job 1 | would silence nothing
            expire nonesuch           | There is no silence nonesuch
            """)
    void silenceExplainsAMistake(String arguments, String explanation) {
        assertThat(stack.run((Object[]) ("silence " + arguments).split(" "))
                        .expect(2)
                        .stderr())
                .contains(explanation);
    }

    private static Set<String> jobs(Webhook webhook, String cluster) {
        return webhook.from(cluster).stream()
                .flatMap(incident -> incident.jobs().stream())
                .collect(Collectors.toSet());
    }
}
