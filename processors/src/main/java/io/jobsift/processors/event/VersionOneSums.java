package io.jobsift.processors.event;

import io.jobsift.processors.message.LineCount;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.processors.runtime.Timers;
import java.util.ArrayList;
import java.util.List;

/** The sums as version 1 stored them, an entry each. They are read until their minutes are over. */
final class VersionOneSums {
    private final Timers timers;
    private final Table<Object> totals;
    private final Table<Object> variants;
    private final Table<Entry> sums;
    private final Table<PutOff> putOff;

    VersionOneSums(Task task) {
        timers = new Timers(task.store(), "minute-timer");
        totals = task.table("minute", Object.class);
        variants = task.table("variants", Object.class);
        sums = task.table("sum", Entry.class);
        putOff = task.table("put-off", PutOff.class);
    }

    List<Sum> get(String jobKey, long minute) {
        String key = jobKey + "/" + minute;
        List<Sum> found = new ArrayList<>();
        if (totals.get(key).isPresent()) {
            sums.scan(key + "/", (place, entry) -> {
                String[] ids = place.split("/", -1);
                return found.add(entry.as(new Sum.Message(Long.parseLong(ids[2]), Long.parseLong(ids[3]))));
            });
        }
        return found;
    }

    /** The sums whose events have not been written yet. */
    List<Sum> takePutOff(String jobKey) {
        List<Sum> found = putOff.values(jobKey + "/").stream()
                .map(event -> event.sum().as(event.message()))
                .toList();
        putOff.removeAll(jobKey + "/");
        return found;
    }

    void dropDue(long now) {
        for (String minute : timers.due(now)) {
            totals.remove(minute);
            variants.removeAll(minute + "/");
            sums.removeAll(minute + "/");
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only passed on.
    record Entry(long time, String source, LineCount first, long lines, byte[] speakers) {
        Sum as(Sum.Message message) {
            return new Sum(message, time, source, first, lines, speakers, lines);
        }
    }

    record PutOff(Sum.Message message, Entry sum) {}
}
