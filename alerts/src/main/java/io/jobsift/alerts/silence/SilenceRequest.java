package io.jobsift.alerts.silence;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.config.Units;
import io.jobsift.schemas.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What someone asks to have silenced, on the command line or in the API.
 *
 * @param conditions null, like conditions that are all null, needs {@code all}
 * @param all every incident, in place of conditions
 * @param duration such as {@code 30m}; two hours unless given
 */
public record SilenceRequest(
        Silence.@Nullable Conditions conditions,
        boolean all,
        @Nullable String duration,
        @Nullable String reason) {
    private static final Duration LONGEST = Duration.ofDays(90);
    private static final int LONGEST_TEXT = 1_000;
    private static final int ID_LENGTH = 8;

    /** Throws {@link IllegalArgumentException} with a sentence if the request makes no sense. */
    public Silence grant(String by, Instant now) {
        checkText("reason", reason);
        return new Silence(
                Silence.SCHEMA,
                UUID.randomUUID().toString().substring(0, ID_LENGTH),
                checkedConditions(),
                requireNonNullElse(reason, ""),
                by,
                now,
                now.plus(checkedDuration()));
    }

    private Silence.Conditions checkedConditions() {
        Silence.Conditions asked = requireNonNullElse(conditions, Silence.Conditions.NONE);
        if (all != asked.equals(Silence.Conditions.NONE)) {
            throw new IllegalArgumentException("Say what to silence: either conditions such as a host, or all.");
        }
        Stream.of(asked.incident(), asked.cluster(), asked.rule(), asked.host(), asked.job(), asked.owner())
                .forEach(text -> checkText("condition", text));
        boolean wider = asked.scope() != null && asked.scope() != Incident.Scope.JOB;
        if ((wider && (asked.job() != null || asked.owner() != null))
                || (asked.scope() == Incident.Scope.FLEET && asked.host() != null)) {
            throw new IllegalArgumentException(
                    "This would silence nothing: a job and an owner match only job incidents, and a host no"
                            + " fleet incident. Leave out the scope, or name the incident.");
        }
        return asked;
    }

    private Duration checkedDuration() {
        Duration asked;
        try {
            asked = Units.duration(requireNonNullElse(duration, "2h"));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "A silence cannot last \"" + duration + "\". Give " + e.getMessage() + ".", e);
        }
        if (asked.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(
                    "A silence lasts " + LONGEST.toDays() + " days at most. For longer, change the routes.");
        }
        return asked;
    }

    private static void checkText(String what, @Nullable String text) {
        if (text != null && (text.isBlank() || text.length() > LONGEST_TEXT)) {
            throw new IllegalArgumentException("A silence's " + what + " needs 1 to " + LONGEST_TEXT + " characters.");
        }
    }
}
