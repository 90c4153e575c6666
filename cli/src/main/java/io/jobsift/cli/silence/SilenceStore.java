package io.jobsift.cli.silence;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceRequest;
import io.jobsift.config.UserError;
import java.util.List;

/** The silences, straight in Kafka or behind a server. Each method throws {@link UserError} if it fails. */
sealed interface SilenceStore permits KafkaSilences, ServerSilences {
    /** Oldest first, with those that ended lately. */
    List<Silence> read();

    Silence add(SilenceRequest request) throws InterruptedException;

    Silence end(String id) throws InterruptedException;
}
