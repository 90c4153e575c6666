package io.jobsift.ingest.file;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lists a folder again only when it may have changed, so that each of its many files can ask about the others. */
public final class FolderCache {
    /** A folder's time is coarse, so one that changed this lately may change again unseen. */
    private static final Duration UNSETTLED = Duration.ofSeconds(2);

    private static final Duration RELIST_AFTER = Duration.ofSeconds(60);

    private record Cached(FileTime modified, Instant trustedUntil, FolderListing listing) {}

    private final Map<Path, Cached> folders = new LinkedHashMap<>();

    /** Until when a listing that is made now holds, unless the folder's time changes. */
    public static Instant trustedUntil(FileTime modified, Instant now) {
        boolean settled = Duration.between(modified.toInstant(), now).abs().compareTo(UNSETTLED) > 0;
        return settled ? now.plus(RELIST_AFTER) : Instant.MIN;
    }

    public FolderListing list(Path folder) {
        Instant now = Instant.now();
        Iterator<Cached> oldest = folders.values().iterator();
        while (oldest.hasNext() && now.isAfter(oldest.next().trustedUntil())) {
            oldest.remove();
        }
        FileTime modified = FileTime.fromMillis(folder.toFile().lastModified());
        Cached cached = folders.get(folder);
        if (cached == null || !cached.modified().equals(modified) || now.isAfter(cached.trustedUntil())) {
            cached = new Cached(modified, trustedUntil(modified, now), new FolderListing(folder));
            folders.remove(folder);
            folders.put(folder, cached);
        }
        return cached.listing();
    }
}
