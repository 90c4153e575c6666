package io.jobsift.processors.event;

import io.jobsift.processors.message.LineCount;
import io.jobsift.processors.runtime.Codec;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Watermark;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Counts each message per job and minute. Counts that follow each other closely are only appended at first, and folded
 * into events in bulk: a flood touches the same few hundred events in every chunk.
 */
public final class EventCounter {
    /** So many batches are folded without waiting. */
    private static final int MOST_PENDING = 200;

    private static final long SHORTEST_GAP_MILLIS = 200;
    private static final long LONGEST_GAP_MILLIS = 10_000;
    private static final long MILLIS_PER_CHANGED_SUM = 10;

    /** When so many wide events change together, they are written together, at most this much later. */
    private static final int MANY_WIDE = 200;

    private static final long LONGEST_PUT_OFF_MILLIS = 30_000;

    /** How far behind the watermark a minute still takes lines. */
    private static final long OPEN_MILLIS = 120_000;

    private final Task task;
    private final Watermark watermark;
    private final Table<Batch> pending;
    private final MinuteStore minutes;
    private final VersionOneSums versionOne;

    public EventCounter(Task task, Watermark watermark) {
        this.task = task;
        this.watermark = watermark;
        pending = task.table("pending", Batch.class);
        minutes = new MinuteStore(task);
        versionOne = new VersionOneSums(task);
    }

    /** A stored {@link LineCount.Batch} of one source, and when Kafka took its first line. */
    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    public record Batch(String source, long time, byte[] counts) {}

    public void add(JobId job, EventBacklog backlog, Batch batch) {
        if (task.now() >= backlog.notBefore || backlog.pendingBatches >= MOST_PENDING) {
            fold(job, backlog, List.of(batch), false);
        } else {
            pending.put(job.key() + "/" + backlog.pendingBatches++, batch);
        }
    }

    /** Writes what has changed, but for wide events that are put off. Nothing is if {@code whole}. */
    public void publish(JobId job, EventBacklog backlog, boolean whole) {
        if (backlog.pendingBatches > 0 || backlog.putOffUntil > 0) {
            fold(job, backlog, List.of(), whole);
        }
    }

    public void dropOldMinutes() {
        minutes.dropBefore(
                MinuteSums.minuteOf(watermark.now() - OPEN_MILLIS),
                page -> page.sums().stream()
                        .filter(Sum::isUnwritten)
                        .forEach(sum -> send(page.job(), page.job().key(), sum)));
        versionOne.dropDue(watermark.now());
    }

    private void fold(JobId job, EventBacklog backlog, List<Batch> latest, boolean whole) {
        String key = job.key();
        boolean due = whole || (backlog.putOffUntil > 0 && task.now() >= backlog.putOffUntil);
        if (backlog.putOffUntil > 0) {
            versionOne.takePutOff(key).forEach(sum -> send(job, key, sum));
        }
        Map<Long, MinuteSums> open = new TreeMap<>();
        for (int index = 0; index < backlog.pendingBatches; index++) {
            add(key, pending.get(key + "/" + index).orElseThrow(), open);
            pending.remove(key + "/" + index);
        }
        backlog.pendingBatches = 0;
        latest.forEach(batch -> add(key, batch, open));
        if (due) {
            backlog.putOffMinutes.forEach(minute -> open.computeIfAbsent(minute, number -> load(key, number)));
            backlog.clear();
        }
        long cost = 0;
        for (Map.Entry<Long, MinuteSums> minute : open.entrySet()) {
            List<Sum> sums = write(job, key, minute.getValue().sums(), due);
            minutes.put(job, key, minute.getKey(), minute.getValue().pages(), sums);
            if (sums.stream().anyMatch(Sum::isUnwritten)) {
                putOff(backlog, minute.getKey());
            }
            cost += minute.getValue().changed() * MILLIS_PER_CHANGED_SUM + sums.size() / 10;
        }
        backlog.gapMillis = Math.max(SHORTEST_GAP_MILLIS, Math.min(LONGEST_GAP_MILLIS, cost));
        backlog.notBefore = task.now() + backlog.gapMillis;
    }

    private void add(String jobKey, Batch batch, Map<Long, MinuteSums> open) {
        // The sums of an old minute are gone, and its events must not start again from zero.
        long time = batch.time() + OPEN_MILLIS < watermark.now() ? watermark.now() : batch.time();
        MinuteSums minute = open.computeIfAbsent(MinuteSums.minuteOf(time), number -> load(jobKey, number));
        for (LineCount count :
                Codec.decode(batch.counts(), LineCount.Batch.class).counts()) {
            minute.add(count, batch.source(), time);
        }
    }

    private MinuteSums load(String jobKey, long minute) {
        List<MinuteStore.Page> pages = minutes.get(jobKey, minute);
        MinuteSums sums = new MinuteSums(pages, task.meters());
        if (pages.isEmpty()) {
            versionOne.get(jobKey, minute).forEach(sums::admit);
        }
        return sums;
    }

    /** Returns the sums as they are afterwards. */
    private List<Sum> write(JobId job, String jobKey, List<Sum> sums, boolean all) {
        boolean wideOnesWait = !all
                && sums.stream()
                                .filter(sum -> sum.isUnwritten() && sum.mayWait())
                                .count()
                        >= MANY_WIDE;
        List<Sum> after = new ArrayList<>();
        for (Sum sum : sums) {
            boolean now = sum.isUnwritten() && !(wideOnesWait && sum.mayWait());
            if (now) {
                send(job, jobKey, sum);
            }
            after.add(now ? sum.asWritten() : sum);
        }
        return after;
    }

    private void putOff(EventBacklog backlog, long minute) {
        if (backlog.putOffUntil == 0) {
            backlog.putOffUntil = task.now() + LONGEST_PUT_OFF_MILLIS;
        }
        backlog.putOffMinutes = Stream.concat(backlog.putOffMinutes.stream(), Stream.of(minute))
                .distinct()
                .toList();
    }

    private void send(JobId job, String jobKey, Sum sum) {
        Event event = sum.event(job, jobKey);
        task.send(Topic.EVENTS, event.id(), Json.bytes(event), sum.time());
    }
}
