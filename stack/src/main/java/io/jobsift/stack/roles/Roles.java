package io.jobsift.stack.roles;

import io.jobsift.alerts.Notifier;
import io.jobsift.alerts.NotifierSettings;
import io.jobsift.analysis.Engine;
import io.jobsift.config.UserError;
import io.jobsift.config.settings.Configuration;
import io.jobsift.processors.Processors;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.search.indexer.Indexer;
import io.jobsift.search.read.Search;
import io.jobsift.server.CannotListenException;
import io.jobsift.server.Server;
import io.jobsift.server.ServerSettings;
import io.jobsift.server.access.TokenFileException;
import io.jobsift.stack.settings.AlertSettings;
import io.jobsift.stack.settings.ProcessSettings;
import io.jobsift.stack.settings.SearchSettings;
import io.jobsift.stack.settings.WebSettings;
import java.nio.file.Path;

/** Starts the roles. The stack and a site's separate processes wire them in this one way. */
public final class Roles {
    private final Configuration configuration;
    private final KafkaAccess kafka;
    private final Lifetime lifetime;
    private final HealthMonitor monitor;

    public Roles(Configuration configuration, KafkaAccess kafka, Lifetime lifetime, HealthMonitor monitor) {
        this.configuration = configuration;
        this.kafka = kafka;
        this.lifetime = lifetime;
        this.monitor = monitor;
    }

    public Processors process(Engine engine, Path stateFolder, int replication) {
        Processors processors = lifetime.add(Processors.start(
                ProcessSettings.of(configuration, kafka, stateFolder, replication), engine, monitor.meters()));
        monitor.watch("process", processors::trouble);
        return processors;
    }

    public Indexer index(SearchAccess search) {
        Indexer indexer =
                lifetime.add(Indexer.start(kafka, search, SearchSettings.retention(configuration), monitor.meters()));
        monitor.watch("index", indexer::trouble);
        return indexer;
    }

    /** Returns the URL that it listens on. */
    public String serve(ServerSettings settings, SearchAccess access) {
        Search search = lifetime.add(Search.open(access));
        KafkaPipeline pipeline = lifetime.add(new KafkaPipeline(kafka));
        try {
            Server server = lifetime.add(Server.start(settings, search, pipeline, monitor.meters()));
            monitor.watch("serve", server::trouble);
            return WebSettings.localUrl(settings.bind(), server.port());
        } catch (CannotListenException | TokenFileException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    public void notifyReceivers() {
        NotifierSettings settings =
                new NotifierSettings(kafka, WebSettings.publicUrl(configuration), AlertSettings.of(configuration));
        monitor.watch("notify", lifetime.add(Notifier.start(settings, monitor.meters()))::trouble);
    }
}
