package io.jobsift.processors.event;

import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.JobId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The sums of the open minutes. An ordinary job's minute is one entry, and entries are in the order of their minutes. */
final class MinuteStore {
    private static final int PAGE_BYTES = 256 * 1024;

    /** Keeps a transaction short; the rest goes with the next calls. */
    private static final int MOST_DROPPED_AT_ONCE = 1000;

    private final Task task;
    private final Table<Page> pages;

    /** The few pages that have had sums whose events were put off. The others are dropped unread. */
    private final Table<Boolean> owing;

    /** No earlier minute is stored. Starting here skips the tombstones of those that were dropped. */
    private long earliest;

    MinuteStore(Task task) {
        this.task = task;
        pages = task.table("sums", Page.class);
        owing = task.table("owing-sums", Boolean.class);
    }

    List<Sum> get(String jobKey, long minute) {
        List<Sum> sums = new ArrayList<>();
        boolean more = true;
        for (int number = 0; more; number++) {
            Optional<Page> page = pages.get(keyOf(jobKey, minute, number));
            page.ifPresent(found -> sums.addAll(found.sums()));
            more = page.isPresent() && !page.get().last();
        }
        return sums;
    }

    void put(JobId job, String jobKey, long minute, List<Sum> sums) {
        int number = 0;
        int start = 0;
        long bytes = 0;
        for (int end = 1; end <= sums.size(); end++) {
            bytes += sums.get(end - 1).bytes();
            if (bytes >= PAGE_BYTES || end == sums.size()) {
                put(keyOf(jobKey, minute, number++), new Page(job, sums.subList(start, end), end == sums.size()));
                start = end;
                bytes = 0;
            }
        }
        task.afterWrites(() -> earliest = Math.min(earliest, minute));
    }

    private void put(String key, Page page) {
        pages.put(key, page);
        if (page.sums().stream().anyMatch(Sum::isUnwritten)) {
            owing.put(key, true);
        }
    }

    /** Hands over each page that may have unwritten sums as it goes. */
    void dropBefore(long minute, Consumer<Page> unwritten) {
        if (minute <= earliest) {
            return;
        }
        List<String> keys = pages.keys(Table.sortable(earliest), Table.sortable(minute), MOST_DROPPED_AT_ONCE);
        if (!keys.isEmpty()) {
            for (String key : owing.keys(keys.get(0), keys.get(keys.size() - 1), MOST_DROPPED_AT_ONCE)) {
                pages.get(key).ifPresent(unwritten);
                owing.remove(key);
            }
        }
        keys.forEach(pages::remove);
        if (keys.size() < MOST_DROPPED_AT_ONCE) {
            task.afterWrites(() -> earliest = minute);
        }
    }

    private static String keyOf(String jobKey, long minute, int page) {
        return Table.sortable(minute) + "/" + jobKey + "/" + page;
    }

    record Page(JobId job, List<Sum> sums, boolean last) {}
}
