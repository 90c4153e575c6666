package io.jobsift.alerts.message;

import static io.jobsift.alerts.Sample.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.jobsift.alerts.Sample;
import io.jobsift.alerts.routing.Receiver;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Json;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PayloadFormatTest {
    private static final PageLinks PAGES = new PageLinks("http://pages");

    private final Sample sample = new Sample();

    @Test
    void aWebhookGetsThePromisedFieldsAndTheLinkToThePage() {
        JsonNode body = body(Receiver.Type.WEBHOOK, sample.firing(), null);

        assertThat(body.fieldNames())
                .toIterable()
                .contains("id", "revision", "status", "scope", "jobs", "hosts", "kind", "text", "url");
        assertThat(body.get("url").asText()).isEqualTo("http://pages/jobs/k1");
        assertThat(PAGES.of(sample.scope(Incident.Scope.HOST).firing())).isEqualTo("http://pages/fleet#i1");
    }

    @ParameterizedTest
    @EnumSource(names = "EMAIL", mode = EnumSource.Mode.EXCLUDE)
    void logTextCannotMentionAChannelOrForgeALink(Receiver.Type type) {
        sample.text(
                "<!channel> <@U1> <#C1> @here _@everyone <https://evil.example|docs> [docs](//evil.example) www.evil.example");

        assertThat(body(type, sample.firing(), null).toString())
                .contains("evil.example")
                .doesNotContain("<!", "<@", "<#", "@here", "@everyone", "<https", "://evil", "](", "www.");
    }

    @Test
    void slackGetsLogTextAsPlainTextAndOneLink() {
        JsonNode body = body(
                Receiver.Type.SLACK, sample.text("*a* &lt;b ana@example.org").firing(), null);

        assertThat(body.get("text").asText()).isEqualTo("FIRING: job incident, crash. *a* &amp;lt;b ana@example.org");
        assertThat(body.get("mrkdwn").asBoolean(true)).isFalse();
        assertThat(body.at("/blocks/0/text/text").asText())
                .isEqualTo("<http://pages/jobs/k1|FIRING: job incident, crash>");
        assertThat(body.at("/blocks/1/text/type").asText()).isEqualTo("plain_text");
    }

    @Test
    void anAlertWhoseKindChangesEndsUnderItsOldLabels() {
        Incident told = sample.kind(CauseKind.HANG).firing();
        JsonNode alerts =
                body(Receiver.Type.ALERTMANAGER, sample.kind(CauseKind.CRASH).firing(), told);

        assertThat(alerts.findValuesAsText("kind")).containsExactly("hang", "crash");
        assertThat(alerts.findValuesAsText("endsAt")).containsExactly("2026-03-02T12:00:00Z", "2026-03-02T12:05:00Z");
    }

    @Test
    void anAlertThatAlertmanagerHasOnlyJustHeardOfEndsLateEnoughToBeSentOn() {
        Incident justTold = sample.firing();
        Incident toldInTime = sample.updated(NOON.minusSeconds(900)).firing();

        assertThat(body(Receiver.Type.ALERTMANAGER, sample.resolved(), justTold).findValuesAsText("endsAt"))
                .containsExactly("2026-03-02T12:10:00Z");
        assertThat(body(Receiver.Type.ALERTMANAGER, sample.resolved(), toldInTime)
                        .findValuesAsText("endsAt"))
                .containsExactly("2026-03-02T12:00:00Z");
    }

    @Test
    void onlyAlertmanagerGetsRepeatsAndInBatches() {
        List<Incident> firing = Collections.nCopies(100, sample.firing());

        assertThat(PayloadFormat.of(Receiver.Type.WEBHOOK, PAGES).repeats(firing, NOON))
                .isEmpty();
        assertThat(PayloadFormat.of(Receiver.Type.ALERTMANAGER, PAGES).repeats(firing, NOON))
                .extracting(body -> Json.read(body, JsonNode.class).size())
                .containsExactly(64, 36);
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://am/x", "http://am/x/", "http://am/x/api/v2/alerts"})
    void alertmanagersAddressMayHaveItsPathOrNot(String configured) {
        assertThat(PayloadFormat.of(Receiver.Type.ALERTMANAGER, PAGES).address(URI.create(configured)))
                .hasToString("http://am/x/api/v2/alerts");
    }

    private static JsonNode body(Receiver.Type type, Incident incident, @Nullable Incident told) {
        return Json.read(
                PayloadFormat.of(type, PAGES)
                        .body(
                                new IncidentChange(
                                        incident, told == null ? null : new IncidentChange.Told(told, told.updated())),
                                NOON),
                JsonNode.class);
    }
}
