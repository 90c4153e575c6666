package io.jobsift.cli.silence;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.alerts.silence.SilenceRequest;
import io.jobsift.config.UserError;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift silence add}. */
@Command(name = "add", sortOptions = false, description = "Silence the incidents that meet all the conditions given.")
final class AddCommand implements Callable<Integer> {

    @Option(names = "--for", paramLabel = "TIME", description = "Such as 30m, 12h or 7d; at most 90d. Default: 2h.")
    private @Nullable String time;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for whoever lists the silences.")
    private @Nullable String reason;

    @Option(
            names = "--host",
            paramLabel = "NAME",
            description = "That host's incident, and job incidents that name it.")
    private @Nullable String host;

    @Option(names = "--job", paramLabel = "ID", description = "That job's incidents.")
    private @Nullable String job;

    @Option(names = "--owner", paramLabel = "NAME", description = "That owner's job incidents.")
    private @Nullable String owner;

    @Option(names = "--scope", paramLabel = "SCOPE", description = "job, host or fleet.")
    private Incident.@Nullable Scope scope;

    @Option(names = "--kind", paramLabel = "KIND", description = "A kind of cause, such as time-limit.")
    private @Nullable String kind;

    @Option(names = "--rule", paramLabel = "ID", description = "The rule that found the cause.")
    private @Nullable String rule;

    @Option(names = "--cluster", paramLabel = "NAME", description = "Incidents on that cluster.")
    private @Nullable String cluster;

    @Option(names = "--incident", paramLabel = "ID", description = "That one incident.")
    private @Nullable String incident;

    @Option(names = "--all", description = "Every incident, in place of conditions.")
    private boolean all;

    @Mixin
    private SilenceOptions silences = new SilenceOptions();

    @Override
    public Integer call() throws InterruptedException {
        Silence.Conditions conditions = new Silence.Conditions(
                incident, cluster, scope, kind == null ? null : kind(kind), rule, host, job, owner);
        silences.print(silences.store().add(new SilenceRequest(conditions, all, time, reason)));
        return 0;
    }

    private static CauseKind kind(String label) {
        return CauseKind.ofLabel(label)
                .orElseThrow(() -> new UserError("There is no kind \"" + label + "\". The kinds are "
                        + Stream.of(CauseKind.values()).map(CauseKind::label).collect(Collectors.joining(", ")) + "."));
    }
}
