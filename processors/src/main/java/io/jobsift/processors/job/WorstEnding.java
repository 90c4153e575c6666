package io.jobsift.processors.job;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.SchedulerState;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges what several shippers say of one end. The worst stands, and the order in which they spoke does not matter. */
final class WorstEnding {
    private static final Comparator<Ending> BY_STATUS = Comparator.comparingInt(WorstEnding::statusRank)
            .thenComparingInt(ending -> requireNonNullElse(ending.exitCode(), Integer.MIN_VALUE))
            .thenComparingInt(ending -> requireNonNullElse(ending.signal(), Integer.MIN_VALUE));

    private static final Comparator<SchedulerState> BY_STATE =
            Comparator.comparingInt(WorstEnding::stateRank).thenComparing(SchedulerState::text);

    /** Shorter ids first, which puts {@code 7.2} before {@code 7.10}. */
    private static final Comparator<FailedStep> BY_ID = Comparator.<FailedStep>comparingInt(
                    step -> requireNonNullElse(step.id(), "").length())
            .thenComparing(step -> requireNonNullElse(step.id(), ""))
            .thenComparing(Json::text);

    private WorstEnding() {}

    static Ending of(@Nullable Ending known, Ending told) {
        if (known == null) {
            return told;
        }
        Ending status = BY_STATUS.compare(known, told) >= 0 ? known : told;
        return new Ending(
                status.exitCode(),
                status.signal(),
                greater(known.schedulerState(), told.schedulerState(), BY_STATE),
                greater(known.time(), told.time(), Comparator.<Instant>naturalOrder()),
                union(known.failedSteps(), told.failedSteps()),
                greater(known.peakMemoryBytes(), told.peakMemoryBytes(), Comparator.<Long>naturalOrder()));
    }

    static List<FailedStep> union(List<FailedStep> known, List<FailedStep> told) {
        if (known.containsAll(told)) {
            return known;
        }
        return Stream.concat(known.stream(), told.stream())
                .distinct()
                .sorted(BY_ID)
                .limit(Ending.MOST_FAILED_STEPS)
                .toList();
    }

    private static int statusRank(Ending ending) {
        if (ending.tellsOfSignal()) {
            return 3;
        }
        if (requireNonNullElse(ending.exitCode(), 0) != 0) {
            return 2;
        }
        return ending.exitCode() == null ? 0 : 1;
    }

    /** A state that says why the job failed is worse than one that only says so. */
    private static int stateRank(SchedulerState state) {
        return switch (state.kind()) {
            case COMPLETED -> 1;
            case FAILED, OTHER -> 2;
            default -> state.kind().isFinal() ? 3 : 0;
        };
    }

    private static <T> @Nullable T greater(@Nullable T one, @Nullable T other, Comparator<T> order) {
        return one == null || (other != null && order.compare(other, one) > 0) ? other : one;
    }
}
