package io.jobsift.processors;

import io.jobsift.schemas.Baseline;
import java.time.Duration;
import java.util.Optional;

/** Keeps the last VALID run of each owner, name and size. */
final class BaselineStage implements Stage {
    private static final long KEPT_MILLIS = Duration.ofDays(90).toMillis();

    private final Task task;
    private final Table<RunNews.Valid> runs;
    private final Timers timers;

    BaselineStage(Task task) {
        this.task = task;
        runs = task.table("run", RunNews.Valid.class);
        timers = new Timers(task.store(), "timer");
    }

    @Override
    public void accept(Input input) {
        RunNews news = Stored.decode(input.value(), RunNews.class);
        timers.due(input.time()).forEach(series -> runs.get(series).ifPresent(run -> keep(series, run, input.time())));
        String series = input.key();
        Optional<RunNews.Valid> last = runs.get(series);
        if (news instanceof RunNews.Wanted wanted) {
            Baseline baseline = last.filter(run -> !run.job().equals(wanted.job()))
                    .map(RunNews.Valid::baseline)
                    .orElse(null);
            task.tell(wanted.job(), new Digest.LastValid(baseline), input.time());
        } else if (news instanceof RunNews.Valid valid
                && (last.isEmpty() || last.get().ended() <= valid.ended())) {
            keep(series, valid, input.time());
        } else if (news instanceof RunNews.Withdrawn withdrawn
                && last.isPresent()
                && last.get().job().equals(withdrawn.job())) {
            runs.remove(series);
        }
    }

    private void keep(String series, RunNews.Valid run, long now) {
        if (now >= run.ended() + KEPT_MILLIS) {
            runs.remove(series);
        } else {
            runs.put(series, run);
            timers.noLaterThan(series, run.ended() + KEPT_MILLIS);
        }
    }
}
