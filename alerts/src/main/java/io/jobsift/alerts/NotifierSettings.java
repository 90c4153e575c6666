package io.jobsift.alerts;

import static java.util.Objects.requireNonNull;

import io.jobsift.alerts.routing.Routing;
import io.jobsift.schemas.KafkaAccess;
import java.net.URI;
import java.util.List;

/**
 * All that a {@link Notifier} needs. These records refuse a wrong value with an {@link IllegalArgumentException} whose
 * message is meant for the user.
 *
 * @param pagesUrl where people reach the web pages, for the links in messages
 */
public record NotifierSettings(KafkaAccess kafka, String pagesUrl, Routing routing) {
    public NotifierSettings {
        requireNonNull(kafka, "kafka");
        requireNonNull(routing, "routing");
        pagesUrl = pagesUrl.replaceFirst("/+$", "");
    }

    /** Every incident goes to each of these addresses. */
    public static NotifierSettings of(KafkaAccess kafka, String pagesUrl, List<URI> webhooks, List<URI> alertmanagers) {
        return new NotifierSettings(kafka, pagesUrl, Routing.NONE.plus(webhooks, alertmanagers));
    }
}
