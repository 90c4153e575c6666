package io.jobsift.stack.embedded;

import io.jobsift.analysis.Engine;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.config.settings.Endpoints;
import io.jobsift.config.settings.KafkaSettings;
import io.jobsift.config.settings.Keys;
import io.jobsift.config.settings.Login;
import io.jobsift.processors.Processors;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.server.ServerSettings;
import io.jobsift.server.access.TokenStore;
import io.jobsift.stack.admin.Installation;
import io.jobsift.stack.admin.KafkaCluster;
import io.jobsift.stack.admin.TopicPlan;
import io.jobsift.stack.roles.HealthMonitor;
import io.jobsift.stack.roles.Lifetime;
import io.jobsift.stack.roles.LoggingSetup;
import io.jobsift.stack.roles.Roles;
import io.jobsift.stack.roles.StateFolder;
import io.jobsift.stack.roles.TroubleReporter;
import io.jobsift.stack.settings.AlertSettings;
import io.jobsift.stack.settings.ProcessSettings;
import io.jobsift.stack.settings.SearchSettings;
import io.jobsift.stack.settings.WebSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.internals.Exit;
import org.jspecify.annotations.Nullable;

/** The whole pipeline in one home: a broker and a search node unless the configuration names others, and every role. */
public final class LocalStack {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final long SEARCH_HEAP = 1L << 30;

    private final Path home;
    private final Path log;
    private final Lifetime lifetime;
    private final HealthMonitor monitor;
    private final Consumer<String> user;
    private @Nullable SearchProcess node;
    private Optional<Login> brokerLogin = Optional.empty();

    private LocalStack(Path home, Path log, Lifetime lifetime, Consumer<String> user) {
        this.user = user;
        this.home = home;
        this.log = log;
        this.lifetime = lifetime;
        monitor = lifetime.add(new HealthMonitor());
    }

    /** Takes the home for this process, and starts nothing yet. {@code user} is told of its start and its troubles. */
    public static LocalStack in(Path home, Lifetime lifetime, Consumer<String> user) throws IOException {
        StateFolder folder = lifetime.add(StateFolder.lock(home.resolve("stack"))
                .orElseThrow(() -> new UserError(
                        "A stack is already running in " + home + ". Stop it, or choose another folder with --home.")));
        Files.deleteIfExists(Endpoints.file(home));
        folder.takeTemporaryFiles();
        Path log = folder.path().resolve("jobsift.log");
        LoggingSetup.toFile(log);
        return new LocalStack(home, log, lifetime, user);
    }

    /** Returns when every role works, which is when {@code endpoints.json} appears. */
    public Ready start(Configuration asked) throws IOException, InterruptedException {
        // What the user can have got wrong is found before anything starts.
        Engine engine = ProcessSettings.engine(asked);
        AlertSettings.of(asked);
        Optional<KafkaAccess> outsideKafka = KafkaSettings.of(asked);
        Optional<SearchAccess> outsideSearch = SearchSettings.access(asked);
        Ports ports =
                Ports.choose(inStack("ports.json"), WebSettings.of(asked, home).port());
        Configuration configuration = asked.with(Keys.SERVER_PORT, "--port", Integer.toString(ports.api()));
        Optional<String> metrics = monitor.listen(configuration);
        user.accept("Starting jobsift in " + home + " ...");

        SearchAccess search = outsideSearch.isPresent() ? outsideSearch.get() : startNode(configuration, ports);
        KafkaAccess kafka = outsideKafka.isPresent() ? outsideKafka.get() : startBroker(ports);
        TopicPlan plan = prepareKafka(configuration, kafka, outsideKafka.isEmpty());
        Roles roles = new Roles(configuration, kafka, lifetime, monitor);
        Processors processors = roles.process(engine, inStack("streams"), plan.replication());
        roles.notifyReceivers();
        ServerSettings server = WebSettings.of(configuration, home);
        String api = roles.serve(server, search);
        String token = new TokenStore(server.tokenFile())
                .operatorToken(inStack("operator-token"), System.getProperty("user.name"));
        prepareSearch(search);
        roles.index(search);
        if (!processors.awaitRunning(PATIENCE)) {
            throw new IOException(
                    "The processors did not start (" + processors.trouble().orElse("") + "). See " + log);
        }

        monitor.started();
        Endpoints endpoints = Endpoints.of(
                api,
                token,
                kafka.bootstrap(),
                brokerLogin,
                search.urls().get(0),
                Optional.ofNullable(node).map(SearchProcess::login));
        lifetime.add(() -> Files.deleteIfExists(Endpoints.file(home)));
        PrivateJson.write(Endpoints.file(home), endpoints);
        return new Ready(endpoints, kafka, metrics, log, inStack("operator-token"));
    }

    /** Never returns. */
    public void supervise() throws IOException, InterruptedException {
        TroubleReporter reporter = new TroubleReporter(user);
        while (true) {
            reporter.look(monitor, lifetime);
            if (node != null && node.revive()) {
                user.accept("OpenSearch died and is starting again. See " + inStack("opensearch.log") + ".");
            }
        }
    }

    private SearchAccess startNode(Configuration configuration, Ports ports) throws IOException {
        SearchProcess started = lifetime.add(new SearchProcess(
                inStack("opensearch"),
                inStack("opensearch.log"),
                ports.opensearch(),
                configuration.get(Keys.SEARCH_HEAP).orElse(SEARCH_HEAP)));
        node = started;
        return SearchSettings.access(started.url(), Optional.of(started.login()));
    }

    private KafkaAccess startBroker(Ports ports) throws IOException {
        // A broker that cannot go on ends its process, which must not look like a stop that was asked for.
        Exit.Procedure fail = (status, message) -> {
            user.accept("Kafka cannot go on; a full disk is the usual cause. See " + log + ".");
            Runtime.getRuntime().halt(1);
        };
        Exit.setExitProcedure(fail);
        Exit.setHaltProcedure(fail);
        Login login = StoredLogin.in(inStack("kafka-password"));
        brokerLogin = Optional.of(login);
        lifetime.add(Broker.start(inStack("kafka"), ports.kafka(), Broker.demanding(login)));
        SearchProcess started = node;
        if (started != null) {
            lifetime.add(started::beginClosing);
        }
        return KafkaSettings.onLoopback(Ports.LOOPBACK + ":" + ports.kafka(), login);
    }

    private static TopicPlan prepareKafka(Configuration configuration, KafkaAccess kafka, boolean own)
            throws InterruptedException {
        try (KafkaCluster cluster = own ? new KafkaCluster(kafka, PATIENCE) : new KafkaCluster(kafka)) {
            TopicPlan plan = TopicPlan.of(configuration, TopicPlan.LOCAL_PARTITIONS, own ? 1 : cluster.brokers());
            if (own) {
                cluster.dismissGroupMembers();
            }
            cluster.createTopics(plan);
            return plan;
        }
    }

    private void prepareSearch(SearchAccess search) throws IOException, InterruptedException {
        if (node != null) {
            node.awaitReady();
        }
        Installation.installTemplates(search);
    }

    private Path inStack(String name) {
        return home.resolve("stack").resolve(name);
    }

    /** A stack that runs. */
    public record Ready(Endpoints endpoints, KafkaAccess kafka, Optional<String> metrics, Path log, Path tokenFile) {}
}
