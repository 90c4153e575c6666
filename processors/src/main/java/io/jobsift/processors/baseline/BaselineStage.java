package io.jobsift.processors.baseline;

import io.jobsift.processors.message.BaselineUpdate;
import io.jobsift.processors.message.Digest;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.schemas.Baseline;
import java.time.Duration;
import java.util.Optional;

/** Keeps the last VALID run of each owner, name and size. */
public final class BaselineStage implements Stage {
    private static final long KEPT_MILLIS = Duration.ofDays(90).toMillis();

    private final Task task;
    private final Table<BaselineUpdate.Valid> runs;
    private final Timers timers;

    public BaselineStage(Task task) {
        this.task = task;
        runs = task.table("run", BaselineUpdate.Valid.class);
        timers = new Timers(task.store(), "timer");
    }

    @Override
    public void accept(Input input) {
        BaselineUpdate news = Codec.decode(input.value(), BaselineUpdate.class);
        timers.due(input.time()).forEach(series -> runs.get(series).ifPresent(run -> keep(series, run, input.time())));
        String series = input.key();
        Optional<BaselineUpdate.Valid> last = runs.get(series);
        if (news instanceof BaselineUpdate.Wanted wanted) {
            Baseline baseline = last.filter(run -> !run.job().equals(wanted.job()))
                    .map(BaselineUpdate.Valid::baseline)
                    .orElse(null);
            new Digest.LastValid(baseline).send(task, wanted.job(), input.time());
            task.commitSoon();
        } else if (news instanceof BaselineUpdate.Valid valid
                && (last.isEmpty() || last.get().ended() <= valid.ended())) {
            keep(series, valid, input.time());
        } else if (news instanceof BaselineUpdate.Withdrawn withdrawn
                && last.isPresent()
                && last.get().job().equals(withdrawn.job())) {
            runs.remove(series);
        }
    }

    private void keep(String series, BaselineUpdate.Valid run, long now) {
        if (now >= run.ended() + KEPT_MILLIS) {
            runs.remove(series);
        } else {
            runs.put(series, run);
            timers.noLaterThan(series, run.ended() + KEPT_MILLIS);
        }
    }
}
