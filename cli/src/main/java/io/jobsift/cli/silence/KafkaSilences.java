package io.jobsift.cli.silence;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceRequest;
import io.jobsift.alerts.silence.SilenceTopic;
import io.jobsift.config.UserError;
import io.jobsift.schemas.KafkaAccess;
import java.time.Instant;
import java.util.List;
import org.apache.kafka.common.KafkaException;

/** For whoever has Kafka's login. It works while search or the server is down. */
record KafkaSilences(KafkaAccess kafka) implements SilenceStore {
    @Override
    public List<Silence> read() {
        try {
            return new SilenceTopic(kafka).read();
        } catch (KafkaException e) {
            throw cannot("read silences from", e);
        }
    }

    @Override
    public Silence add(SilenceRequest request) throws InterruptedException {
        try {
            return write(request.grant(System.getProperty("user.name"), Instant.now()));
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public Silence end(String id) throws InterruptedException {
        return write(read().stream()
                .filter(silence -> silence.id().equals(id))
                .findFirst()
                .orElseThrow(() ->
                        new UserError("There is no silence " + id + ". \"jobsift silence list\" shows their ids."))
                .endedAt(Instant.now()));
    }

    private Silence write(Silence silence) throws InterruptedException {
        try {
            new SilenceTopic(kafka).write(silence);
            return silence;
        } catch (KafkaException e) {
            throw cannot("store the silence in", e);
        }
    }

    private UserError cannot(String what, KafkaException failure) {
        String reason = requireNonNullElse(failure.getCause(), failure).getMessage();
        return new UserError(
                "Cannot " + what + " Kafka at " + kafka + " (" + reason
                        + "). Start a stack with \"jobsift up\" or pass --kafka.",
                failure);
    }
}
