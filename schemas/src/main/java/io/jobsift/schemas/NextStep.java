package io.jobsift.schemas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The particulars of the cause's {@link Action}. What the job asked for is in its {@link JobInfo}.
 *
 * @param text the action with its figures, for a person
 * @param exclude the hosts to avoid; each is safe to put in a command
 * @param silentRanks in a hang, the ranks that printed no timeout while all others did, as ranges
 * @param silentHosts where those ran
 * @param secondsNeeded at a time limit, how long the whole run takes at the log's pace
 * @param context the cause's line among its neighbours, for readers that do not have the log
 */
public record NextStep(
        String text,
        List<String> exclude,
        String silentRanks,
        List<String> silentHosts,
        @Nullable Long memoryUsedBytes,
        @Nullable Long secondsUsed,
        @Nullable Long secondsNeeded,
        List<Line> context) {
    public NextStep {
        exclude = List.copyOf(exclude);
        silentHosts = List.copyOf(silentHosts);
        context = List.copyOf(context);
    }

    public record Line(long line, String text) {}
}
