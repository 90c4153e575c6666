package io.jobsift.processors.array;

import io.jobsift.analysis.next.ArrayReport;
import io.jobsift.analysis.next.TaskSummary;
import io.jobsift.processors.message.TaskUpdate;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Stage;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import io.jobsift.schemas.ArrayTasks;
import io.jobsift.schemas.Ids;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Timing;
import io.jobsift.schemas.Topic;
import io.jobsift.schemas.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.streams.processor.PunctuationType;

/**
 * Keeps a record for each task, and makes the array's report from all of them. A task's news costs one write. The
 * report waits longer the more tasks there are, so making it takes a fixed small share of the time.
 */
public final class ArrayStage implements Stage {
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final int TASKS_PER_MILLI_OF_WAIT = 2;

    /** Without a scheduler, only a pause shows that no more tasks come. A mail cannot be taken back, so it waits longer. */
    private static final long PAUSE_BEFORE_END = Duration.ofSeconds(5).toMillis();

    private static final long PAUSE_BEFORE_NOTICE = Duration.ofMinutes(2).toMillis();

    /** The end of a task is news for so long. */
    private static final Duration NEWS = Duration.ofMinutes(15);

    /** An update that changes nothing is stored only so often, to show that the array lives. */
    private static final long KEEP_ALIVE = Duration.ofHours(1).toMillis();

    private final Task task;
    private final Table<TrackedArray> arrays;
    private final Table<ArrayTasks> lists;
    private final Table<Member> members;
    private final Timers timers;

    /** A task's latest attempt. */
    record Member(long submitted, int attempt, TaskSummary summary) {
        boolean isLaterThan(Member other) {
            return submitted != other.submitted ? submitted > other.submitted : attempt > other.attempt;
        }
    }

    public ArrayStage(Task task) {
        this.task = task;
        arrays = task.table("array", TrackedArray.class);
        lists = task.table("list", ArrayTasks.class);
        members = task.table("member", Member.class);
        timers = new Timers(task.store(), "timer");
        task.context().schedule(TICK, PunctuationType.WALL_CLOCK_TIME, this::tick);
    }

    @Override
    public void accept(Input input) {
        TaskUpdate update = Codec.decode(input.value(), TaskUpdate.class);
        long now = task.now();
        String key = input.key();
        open(key, update, now).ifPresent(array -> {
            boolean changed = takeList(key, array, update.info());
            changed |= takeTask(key, array, update, now);
            if (changed) {
                array.changed = now;
                timers.noLaterThan(key, now + array.tasks / TASKS_PER_MILLI_OF_WAIT);
            }
            if (changed || now - array.heard > KEEP_ALIVE) {
                array.heard = now;
                arrays.put(key, array);
            }
        });
    }

    /** Empty for a task of an array that is no longer kept, since that task alone would be a wrong picture of it. */
    private Optional<TrackedArray> open(String key, TaskUpdate update, long now) {
        Optional<TrackedArray> stored = arrays.get(key);
        if (stored.isPresent() && !isReusedId(stored.get(), update)) {
            boolean ofEarlierArray = stored.get().listHash != null
                    && update.timing().ended() != null
                    && update.timing().ended().toEpochMilli() < stored.get().id.submitted();
            return stored.filter(_array -> !ofEarlierArray);
        }
        if (update.timing().seen().plus(task.deadlines().expiry()).toEpochMilli() < now) {
            return Optional.empty();
        }
        forget(key);
        TrackedArray array = new TrackedArray(update.array());
        array.seen = update.timing().seen().toEpochMilli();
        return Optional.of(array);
    }

    /** A scheduler's array gains no task after its end, though it may start one again. */
    private static boolean isReusedId(TrackedArray array, TaskUpdate update) {
        return array.listHash != null
                && array.ended > 0
                && update.array().attempt() == 0
                && update.array().submitted() > array.ended;
    }

    private boolean takeList(String key, TrackedArray array, JobInfo info) {
        array.info = array.info.updatedBy(
                new JobInfo(info.name(), List.of(), null, null, null, null, info.mailUser(), null));
        ArrayTasks listed = info.arrayTasks();
        if (listed == null || Integer.valueOf(listed.hashCode()).equals(array.listHash)) {
            return false;
        }
        BitSet all = listed.indices();
        lists.get(key).ifPresent(earlier -> all.or(earlier.indices()));
        lists.put(key, ArrayTasks.of(all));
        array.listHash = listed.hashCode();
        return true;
    }

    private boolean takeTask(String key, TrackedArray array, TaskUpdate update, long now) {
        Member member = new Member(update.array().submitted(), update.array().attempt(), update.summary());
        String place = key + "/" + Table.sortable(member.summary().index());
        Member before = members.get(place).orElse(null);
        // One task beyond the limit is kept, which makes the report say so.
        if (before == null
                ? array.tasks > ArrayReport.MOST_TASKS
                : before.equals(member) || before.isLaterThan(member)) {
            return false;
        }
        members.put(place, member);
        array.tasks += before == null ? 1 : 0;
        boolean ends =
                member.summary().over() && (before == null || !before.summary().over() || member.isLaterThan(before));
        array.noticeOwed |= ends && isNews(update);
        boolean reopens = before == null || !member.summary().over();
        if (array.ended > 0 && (reopens || (array.valid && member.summary().verdict() != Verdict.VALID))) {
            // A report that is final and no longer true must not be left for a gate to read.
            array.changed = now;
            publish(key, array, now);
        }
        return true;
    }

    private static boolean isNews(TaskUpdate update) {
        Timing timing = update.timing();
        Instant active = update.info().arrayTasks() != null || timing.lastOutput() == null
                ? timing.ended()
                : timing.lastOutput();
        return active == null || active.plus(NEWS).isAfter(timing.updated());
    }

    private void tick(long now) {
        List<String> due = new ArrayList<>();
        task.attempt(() -> due.addAll(timers.due(now)));
        due.forEach(key -> task.attempt(() -> arrays.get(key).ifPresent(array -> look(key, array, now))));
    }

    private void look(String key, TrackedArray array, long now) {
        long expiry = array.heard + task.deadlines().expiry().toMillis();
        if (now >= expiry) {
            forget(key);
            return;
        }
        timers.noLaterThan(key, expiry);
        Report report = publish(key, array, now);
        boolean scheduled = array.listHash != null;
        if (!scheduled && now < array.changed + PAUSE_BEFORE_END) {
            timers.noLaterThan(key, array.changed + Math.max(PAUSE_BEFORE_END, array.tasks / TASKS_PER_MILLI_OF_WAIT));
        } else if (report.isFinal() && array.noticeOwed) {
            if (scheduled || now >= array.changed + PAUSE_BEFORE_NOTICE) {
                task.send(Topic.NOTICES, report.key(), Json.bytes(report), now);
                array.noticeOwed = false;
            } else {
                timers.noLaterThan(key, array.changed + PAUSE_BEFORE_NOTICE);
            }
        }
        arrays.put(key, array);
    }

    /** Sends the report if it differs from the last. */
    private Report publish(String key, TrackedArray array, long now) {
        ArrayReport tasks = new ArrayReport();
        lists.get(key).ifPresent(tasks::expect);
        members.scan(key + "/", (_place, member) -> {
            tasks.add(member.summary());
            return true;
        });
        boolean complete = array.listHash != null || now >= array.changed + PAUSE_BEFORE_END;
        Report judged = tasks.report(array.id, array.info, task.engine().rulesVersion(), complete);
        array.ended = !judged.isFinal() ? 0 : array.ended > 0 ? array.ended : now;
        array.valid = judged.verdict() == Verdict.VALID;
        String hash = Ids.of(Json.text(judged));
        boolean differs = !hash.equals(array.publishedHash);
        if (differs) {
            // The clock keeps revisions rising when an array's id comes back after its state has expired.
            array.revision = Math.max(array.revision + 1, now);
            array.publishedHash = hash;
        }
        Timing timing = new Timing(
                Instant.ofEpochMilli(array.seen),
                Instant.ofEpochMilli(now),
                array.ended == 0 ? null : Instant.ofEpochMilli(array.ended),
                null);
        Report report = judged.published(array.revision, timing, null);
        if (differs) {
            task.send(Topic.JOBS, report.key(), Json.bytes(report), now);
            task.commitSoon();
        }
        return report;
    }

    private void forget(String key) {
        members.removeAll(key + "/");
        lists.remove(key);
        arrays.remove(key);
    }
}
