package io.jobsift.config.settings;

import io.jobsift.schemas.KafkaAccess;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a running stack listens: the file {@code endpoints.json} in its home.
 *
 * @param api a URL without a trailing slash, like {@code opensearch}
 * @param kafka {@code HOST:PORT}
 * @param kafkaUser null, like the other logins, where the stack uses an outside service
 */
public record Endpoints(
        int schema,
        String api,
        String kafka,
        String opensearch,
        String token,
        @Nullable String kafkaUser,
        @Nullable String kafkaPassword,
        @Nullable String opensearchUser,
        @Nullable String opensearchPassword) {
    public static final int SCHEMA = 1;

    public static Endpoints of(
            String api,
            String token,
            String kafka,
            Optional<Login> kafkaLogin,
            String opensearch,
            Optional<Login> opensearchLogin) {
        return new Endpoints(
                SCHEMA,
                api,
                kafka,
                opensearch,
                token,
                kafkaLogin.map(Login::user).orElse(null),
                kafkaLogin.map(Login::password).orElse(null),
                opensearchLogin.map(Login::user).orElse(null),
                opensearchLogin.map(Login::password).orElse(null));
    }

    public KafkaAccess kafkaAccess() {
        return login(kafkaUser, kafkaPassword)
                .map(login -> KafkaSettings.onLoopback(kafka, login))
                .orElse(KafkaAccess.plain(kafka));
    }

    public Optional<Login> opensearchLogin() {
        return login(opensearchUser, opensearchPassword);
    }

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return api;
    }

    private static Optional<Login> login(@Nullable String user, @Nullable String password) {
        return user == null || password == null ? Optional.empty() : Optional.of(new Login(user, password));
    }

    public static Path file(Path home) {
        return home.resolve("endpoints.json");
    }

    /** Empty if no stack runs in this home. */
    public static Optional<Endpoints> in(Path home) {
        return HomeFiles.read(file(home), Endpoints.class, "Restart the stack with \"jobsift up\".");
    }
}
