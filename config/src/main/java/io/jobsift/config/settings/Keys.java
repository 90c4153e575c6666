package io.jobsift.config.settings;

import io.jobsift.config.Units;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Every setting. A test holds {@code docs/configuration.md} to this list. */
public final class Keys {
    private static final List<Key<?>> ALL = new ArrayList<>();

    public static final Key<List<String>> KAFKA_BOOTSTRAP = list("kafka.bootstrap", SettingParsers::addresses);
    public static final Key<Boolean> KAFKA_TLS = one("kafka.tls", SettingParsers::flag);
    public static final Key<Path> KAFKA_CA_FILE = one("kafka.ca_file", SettingParsers::path);
    public static final Key<Path> KAFKA_KEY_FILE = one("kafka.key_file", SettingParsers::path);
    public static final Key<String> KAFKA_SASL =
            one("kafka.sasl", SettingParsers.oneOf("PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"));
    public static final Key<String> KAFKA_USER = one("kafka.user", String::valueOf);
    public static final Key<String> KAFKA_PASSWORD = one("kafka.password", String::valueOf);
    public static final Key<Path> KAFKA_PASSWORD_FILE = one("kafka.password_file", SettingParsers::path);
    public static final Key<Map<String, String>> KAFKA_PROPERTIES = add(Key.table("kafka.properties"));

    public static final Key<Integer> PARTITIONS = one("topics.partitions", SettingParsers::count);
    public static final Key<Integer> REPLICATION = one("topics.replication", SettingParsers::count);
    public static final Key<Duration> TOPIC_RETENTION = one("topics.retention", Units::duration);

    public static final Key<List<URI>> OPENSEARCH_URL = list("opensearch.url", SettingParsers::url);
    public static final Key<Path> OPENSEARCH_CA_FILE = one("opensearch.ca_file", SettingParsers::path);
    public static final Key<String> OPENSEARCH_USER = one("opensearch.user", String::valueOf);
    public static final Key<String> OPENSEARCH_PASSWORD = one("opensearch.password", String::valueOf);
    public static final Key<Path> OPENSEARCH_PASSWORD_FILE = one("opensearch.password_file", SettingParsers::path);

    public static final Key<List<Path>> RULES = list("process.rules", SettingParsers::path);
    public static final Key<Integer> THREADS = one("process.threads", SettingParsers::count);
    public static final Key<Duration> CLOSE_AFTER = one("process.close_after", Units::duration);
    public static final Key<Duration> LOST_AFTER = one("process.lost_after", Units::duration);
    public static final Key<Duration> STALL_AFTER = one("process.stall_after", Units::duration);
    public static final Key<Duration> EXPIRE_AFTER = one("process.expire_after", Units::duration);

    public static final Key<Duration> EVENTS_AGE = one("retention.events_age", Units::duration);
    public static final Key<Long> EVENTS_SIZE = one("retention.events_size", Units::size);
    public static final Key<Duration> LOGS_AGE = one("retention.logs_age", Units::duration);
    public static final Key<Long> LOGS_SIZE = one("retention.logs_size", Units::size);
    public static final Key<Duration> REPORTS_AGE = one("retention.reports_age", Units::duration);

    public static final Key<String> SERVER_BIND = one("server.bind", String::valueOf);
    public static final Key<Integer> SERVER_PORT = one("server.port", SettingParsers::port);
    public static final Key<URI> PUBLIC_URL = one("server.public_url", SettingParsers::url);
    public static final Key<List<String>> SERVER_NAMES = list("server.names", String::valueOf);
    public static final Key<Path> TOKEN_FILE = one("server.token_file", SettingParsers::path);
    public static final Key<List<String>> OPERATORS = list("server.operators", String::valueOf);
    public static final Key<Long> USER_RATE = one("server.user_rate", Units::size);
    public static final Key<List<String>> PROXY_ADDRESSES = list("server.proxy_addresses", String::valueOf);
    public static final Key<String> PROXY_USER_HEADER = one("server.proxy_user_header", String::valueOf);

    public static final Key<List<URI>> WEBHOOKS = list("alerts.webhooks", SettingParsers::url);
    public static final Key<List<URI>> ALERTMANAGERS = list("alerts.alertmanagers", SettingParsers::url);
    public static final Key<String> RECEIVERS = add(Key.records("alerts.receivers"));
    public static final Key<String> ROUTES = add(Key.records("alerts.routes"));

    public static final Key<Long> SEARCH_HEAP = one("up.opensearch_heap", Units::size);

    public static final Key<String> METRICS_BIND = one("metrics.bind", String::valueOf);
    public static final Key<Integer> METRICS_PORT = one("metrics.port", SettingParsers::port);

    private Keys() {}

    public static List<Key<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    private static <T> Key<T> one(String name, Function<String, T> parser) {
        return add(Key.of(name, parser));
    }

    private static <T> Key<List<T>> list(String name, Function<String, T> parser) {
        return add(Key.listOf(name, parser));
    }

    private static <T> Key<T> add(Key<T> key) {
        ALL.add(key);
        return key;
    }
}
