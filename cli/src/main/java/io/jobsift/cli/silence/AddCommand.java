package io.jobsift.cli.silence;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.alerts.silence.Silence;
import io.jobsift.config.Units;
import io.jobsift.config.UserError;
import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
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
    private static final Duration LONGEST = Duration.ofDays(90);
    private static final int LONGEST_TEXT = 1_000;
    private static final int ID_LENGTH = 8;

    @Option(names = "--for", paramLabel = "TIME", description = "Such as 30m, 12h or 7d; at most 90d. Default: 2h.")
    private String time = "2h";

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
        Instant now = Instant.now();
        Silence silence = new Silence(
                Silence.SCHEMA,
                UUID.randomUUID().toString().substring(0, ID_LENGTH),
                conditions(),
                requireNonNullElse(checked("--reason", reason), ""),
                System.getProperty("user.name"),
                now,
                now.plus(duration()));
        silences.write(silence);
        silences.print(silence);
        return 0;
    }

    private Silence.Conditions conditions() {
        Silence.Conditions conditions = new Silence.Conditions(
                checked("--incident", incident),
                checked("--cluster", cluster),
                scope,
                kind == null ? null : kind(kind),
                checked("--rule", rule),
                checked("--host", host),
                checked("--job", job),
                checked("--owner", owner));
        if (all != conditions.equals(Silence.Conditions.NONE)) {
            throw new UserError("Say what to silence: either conditions such as --host n012, or --all.");
        }
        boolean wider = scope != null && scope != Incident.Scope.JOB;
        if ((wider && (job != null || owner != null)) || (scope == Incident.Scope.FLEET && host != null)) {
            throw new UserError("This would silence nothing: --job and --owner match only job incidents, and --host no"
                    + " fleet incident. Leave out --scope, or use --incident.");
        }
        return conditions;
    }

    private Duration duration() {
        Duration duration;
        try {
            duration = Units.duration(time);
        } catch (IllegalArgumentException e) {
            throw new UserError("--for is \"" + time + "\", but must be " + e.getMessage() + ".", e);
        }
        if (duration.compareTo(LONGEST) > 0) {
            throw new UserError(
                    "A silence lasts " + LONGEST.toDays() + " days at most. For longer, change the routes.");
        }
        return duration;
    }

    private static CauseKind kind(String label) {
        return CauseKind.ofLabel(label)
                .orElseThrow(() -> new UserError("There is no kind \"" + label + "\". The kinds are "
                        + Stream.of(CauseKind.values()).map(CauseKind::label).collect(Collectors.joining(", ")) + "."));
    }

    private static @Nullable String checked(String option, @Nullable String value) {
        if (value != null && (value.isBlank() || value.length() > LONGEST_TEXT)) {
            throw new UserError(option + " needs 1 to " + LONGEST_TEXT + " characters.");
        }
        return value;
    }
}
