package io.jobsift.stack.roles;

import io.jobsift.alerts.routing.Receiver;
import io.jobsift.analysis.Engine;
import io.jobsift.config.UserError;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.schemas.Topic;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.indexer.Indexer;
import io.jobsift.stack.admin.KafkaCluster;
import io.jobsift.stack.settings.AlertSettings;
import io.jobsift.stack.settings.Backends;
import io.jobsift.stack.settings.ProcessSettings;
import io.jobsift.stack.settings.WebSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One role in a process of its own, against a site's services. Each start returns a sentence that says what runs. */
public final class RoleProcess {
    private final Backends backends;
    private final KafkaAccess kafka;
    private final Lifetime lifetime;
    private final HealthMonitor monitor;
    private final Roles roles;

    public RoleProcess(Backends backends, Lifetime lifetime) {
        this.backends = backends;
        this.lifetime = lifetime;
        kafka = backends.kafka();
        monitor = lifetime.add(new HealthMonitor());
        roles = new Roles(backends.configuration(), kafka, lifetime, monitor);
    }

    /** The URL, if a port for metrics is configured. */
    public Optional<String> serveMetrics() {
        return monitor.listen(backends.configuration());
    }

    public String process() throws IOException, InterruptedException {
        StateFolder folder = lifetime.add(firstFreeFolder(backends.home().resolve("process")));
        folder.takeTemporaryFiles();
        Engine engine = ProcessSettings.engine(backends.configuration());
        roles.process(
                engine,
                folder.path().resolve("streams"),
                requireTopics(Topic.CHUNKS, Topic.JOBS, Topic.BY_ARRAY, Topic.NOTICES));
        return "Processing from " + kafka + " with state in " + folder.path() + ".";
    }

    public String index(boolean rebuild) throws InterruptedException {
        SearchAccess search = backends.search();
        requireTopics(Topic.LOGS, Topic.EVENTS, Topic.JOBS, Topic.INCIDENTS);
        if (rebuild && !Indexer.rewind(kafka)) {
            throw new UserError(
                    "Cannot rebuild while another indexer runs. Stop them all, start this one, and then the others.");
        }
        roles.index(search);
        return "Indexing from " + kafka + " into " + search + ".";
    }

    /** It does not wait for Kafka, without which all reading still works. */
    public String serve() {
        return "Serving at "
                + roles.serve(WebSettings.of(backends.configuration(), backends.home()), backends.search());
    }

    public String notifyReceivers() throws InterruptedException {
        List<Receiver> all = AlertSettings.of(backends.configuration()).receivers();
        if (all.isEmpty()) {
            throw new UserError(
                    "There is nobody to notify. Pass --webhook or --alertmanager, or set alerts.receivers.");
        }
        requireTopics(Topic.INCIDENTS, Topic.SILENCES, Topic.NOTICES);
        roles.notifyReceivers();
        return "Notifying " + all.stream().map(Receiver::name).collect(Collectors.joining(", ")) + " from " + kafka
                + ".";
    }

    /** Never returns. */
    public void supervise(Consumer<String> user) throws InterruptedException {
        monitor.started();
        TroubleReporter reporter = new TroubleReporter(user);
        while (true) {
            reporter.look(monitor, lifetime);
        }
    }

    private int requireTopics(Topic... topics) throws InterruptedException {
        try (KafkaCluster cluster = new KafkaCluster(kafka)) {
            return cluster.requireTopics(List.of(topics));
        }
    }

    /** Several processors may share a home, and one that restarts finds state that it need not restore. */
    private static StateFolder firstFreeFolder(Path parent) {
        for (int number = 1; ; number++) {
            Optional<StateFolder> folder = StateFolder.lock(parent.resolve(Integer.toString(number)));
            if (folder.isPresent()) {
                return folder.get();
            }
        }
    }
}
