package io.jobsift.processors.event;

import io.jobsift.processors.runtime.RecentValues;
import io.jobsift.processors.runtime.Table;
import io.jobsift.processors.runtime.Task;
import io.jobsift.schemas.JobId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The sums of the open minutes, in pages that are in the order of their minutes. A full page takes no further sums, so a
 * new message does not write the earlier ones to the changelog again.
 */
final class MinuteStore {
    private static final int PAGE_BYTES = 256 * 1024;
    private static final int FEWEST_IN_FULL_PAGE = 4;
    private static final int SMALL_MINUTE_BYTES = 4096;

    /** Keeps a transaction short; the rest goes with the next calls. */
    private static final int MOST_DROPPED_AT_ONCE = 1000;

    private final Task task;
    private final Table<Page> pages;

    /** The few pages that have had sums whose events were put off. The others are dropped unread. */
    private final Table<Boolean> owing;

    /** By job, the minute that was written last, if it is small. A slow job's next line then reads nothing. */
    private final RecentValues<Minute> latest;

    /** No earlier minute is stored. Starting here skips the tombstones of those that were dropped. */
    private long earliest;

    MinuteStore(Task task) {
        this.task = task;
        pages = task.table("sums", Page.class);
        latest = new RecentValues<>(task::now);
        owing = task.table("owing-sums", Boolean.class);
    }

    List<Page> get(String jobKey, long minute) {
        Minute known = latest.get(jobKey);
        if (known != null && known.number() == minute && minute >= earliest) {
            return known.pages();
        }
        List<Page> found = new ArrayList<>();
        boolean more = true;
        while (more) {
            Optional<Page> page = pages.get(keyOf(jobKey, minute, found.size()));
            page.ifPresent(found::add);
            more = page.isPresent() && !page.get().last();
        }
        return found;
    }

    /** Writes the pages that differ from the stored ones. The sums begin with those of these pages, in their order. */
    void put(JobId job, String jobKey, long minute, List<Page> stored, List<Sum> sums) {
        BitSet ends = new BitSet();
        stored.stream()
                .filter(page -> !page.last())
                .forEach(page ->
                        ends.set(Math.max(0, ends.length() - 1) + page.sums().size()));
        ends.set(sums.size());
        List<Page> all = new ArrayList<>();
        int start = 0;
        long bytes = 0;
        for (int end = 1; end <= sums.size(); end++) {
            bytes += sums.get(end - 1).bytes();
            if (bytes >= PAGE_BYTES || ends.get(end)) {
                boolean last = end == sums.size() && end - start < FEWEST_IN_FULL_PAGE;
                Page page = new Page(job, List.copyOf(sums.subList(start, end)), last);
                int number = all.size();
                if (number >= stored.size() || !page.equals(stored.get(number))) {
                    put(keyOf(jobKey, minute, number), page);
                }
                all.add(page);
                start = end;
                bytes = 0;
            }
        }
        latest.remove(jobKey);
        task.afterWrites(() -> {
            earliest = Math.min(earliest, minute);
            if (sums.stream().mapToLong(Sum::bytes).sum() <= SMALL_MINUTE_BYTES) {
                latest.put(jobKey, new Minute(minute, all));
            } else {
                latest.remove(jobKey);
            }
        });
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

    private record Minute(long number, List<Page> pages) {}

    /** If it is not known to be the {@code last}, another may follow. */
    record Page(JobId job, List<Sum> sums, boolean last) {}
}
