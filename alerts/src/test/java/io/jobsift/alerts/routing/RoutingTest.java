package io.jobsift.alerts.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.alerts.Sample;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoutingTest {
    private static final URI URL = URI.create("http://127.0.0.1/secret");
    private static final Receiver OPS = new Receiver("ops", Receiver.Type.WEBHOOK, URL, null);
    private static final Receiver ALL = new Receiver("all", Receiver.Type.WEBHOOK, URL, null);

    @Test
    void aRouteNeedsAllItsConditionsAndAReceiverAnyOfItsRoutes() {
        Routing routing = new Routing(
                List.of(OPS, ALL),
                List.of(
                        new AlertRoute(List.of("ops"), List.of(Incident.Scope.HOST), null, null),
                        new AlertRoute(List.of("ops"), null, List.of(CauseKind.GPU), List.of("ana")),
                        new AlertRoute(List.of("ops"), null, List.of(CauseKind.CRASH), List.of("bo"))));

        assertThat(routing.sends(new Sample().scope(Incident.Scope.HOST).firing(), OPS))
                .isTrue();
        assertThat(routing.sends(new Sample().kind(CauseKind.GPU).firing(), OPS))
                .isTrue();
        assertThat(routing.sends(new Sample().firing(), OPS)).isFalse();
        assertThat(routing.sends(new Sample().firing(), ALL)).isTrue();
    }

    @Test
    void aJobThatAFleetIncidentCoversGoesToThoseWhoDoNotGetThatIncident() {
        Routing routing = new Routing(
                List.of(OPS, ALL),
                List.of(new AlertRoute(List.of("ops"), List.of(Incident.Scope.JOB), null, List.of("ana"))));
        Incident covered = new Sample().coveredBy("fleet").firing();

        assertThat(routing.sends(covered, OPS)).isTrue();
        assertThat(routing.sends(covered, ALL)).isFalse();
    }

    @Test
    void namesTheReceiversOfTheCommandLineAndKnowsSlackByItsHost() {
        Routing routing =
                Routing.NONE.plus(List.of(URL, URL, URI.create("https://hooks.slack.com/services/x")), List.of(URL));

        assertThat(routing.receivers())
                .extracting(Receiver::name)
                .containsExactly("webhook", "webhook-2", "slack", "alertmanager");
    }

    @Test
    void refusesMistakesWithoutQuotingSecrets() {
        assertThatThrownBy(() -> new Routing(List.of(OPS, OPS), null))
                .hasMessageContaining("Two receivers are named ops");
        assertThatThrownBy(() -> new Routing(List.of(OPS), List.of(new AlertRoute(List.of("opz"), null, null, null))))
                .hasMessage("A route names the receiver opz, but there are only [ops]");
        assertThatThrownBy(() -> new Receiver("ops", Receiver.Type.SLACK, URI.create("ftp://127.0.0.1/secret"), null))
                .hasMessageContaining("needs a URL")
                .hasMessageNotContaining("secret");
        assertThatThrownBy(() -> new Receiver("ops", Receiver.Type.SLACK, URL, Map.of("Token", "secret\n")))
                .hasMessageContaining("header Token")
                .hasMessageNotContaining("secret");
    }
}
