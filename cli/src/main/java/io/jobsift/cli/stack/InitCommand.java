package io.jobsift.cli.stack;

import io.jobsift.cli.common.KafkaOption;
import io.jobsift.schemas.KafkaAccess;
import io.jobsift.search.client.SearchAccess;
import io.jobsift.stack.admin.Installation;
import io.jobsift.stack.settings.Backends;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code jobsift init}. */
@Command(name = "init", description = "Create the topics and the index templates. Safe to repeat.")
public final class InitCommand implements Callable<Integer> {
    @Mixin
    private RoleOptions.OpenSearch opensearch = new RoleOptions.OpenSearch();

    @Mixin
    private KafkaOption kafka = new KafkaOption();

    @Override
    public Integer call() throws InterruptedException {
        Backends backends = new Backends(opensearch.over(kafka.configuration()), kafka.home());
        KafkaAccess brokers = backends.kafka();
        SearchAccess search = backends.search();
        RoleCommand.say(Installation.createTopics(backends.configuration(), brokers));
        Installation.installTemplates(search);
        RoleCommand.say("The index templates at " + search + " are current.");
        return 0;
    }
}
