package io.jobsift.ingest.slurm;

import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.OpenFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** How one file has grown lately, from which follows which of its bytes were written before or after a job ran. */
final class SizeHistory {
    private static final int TAIL = 1024;
    private static final Duration KEPT = Duration.ofMinutes(5);

    /**
     * The file had this size from no later than {@code seen} until at least {@code confirmed}, by this machine's clock.
     *
     * @param tail a checksum of the last bytes, which tells whether the file still begins with what it had then
     */
    record Sample(long size, Instant modified, Instant seen, Instant confirmed, long tail) {
        boolean isPrefixOf(OpenFile file) throws IOException {
            return file.size() >= size && checksum(file, size) == tail;
        }
    }

    private final Path path;
    private final Deque<Sample> samples = new ArrayDeque<>(2);

    SizeHistory(Path path, @Nullable Sample last) {
        this.path = path;
        Optional.ofNullable(last).ifPresent(samples::add);
    }

    /**
     * Returns whether the file could be looked at.
     *
     * @param confirm whether to open the file once a second even if it looks the same, which NFS may only pretend
     */
    boolean observe(FileAccess access, Instant now, boolean confirm) {
        try {
            FileFacts facts = access.stat(path);
            Sample last = samples.peekLast();
            if (last != null
                    && last.size() == facts.size()
                    && last.modified().equals(facts.modified())
                    && (!confirm || last.confirmed().getEpochSecond() == now.getEpochSecond())) {
                return true;
            }
            try (OpenFile file = access.open(path)) {
                // Size and time come from one look. A new size with an old time would next pass for a rewrite.
                add(file, access.stat(path), now);
                return true;
            }
        } catch (IOException absentOrRefused) {
            // Another user's job that names the file must not wipe its owner's history.
            if (!Files.exists(path)) {
                samples.clear();
            }
            return false;
        }
    }

    private void add(OpenFile file, FileFacts facts, Instant now) throws IOException {
        long size = facts.size();
        Instant modified = facts.modified();
        Sample last = samples.peekLast();
        if (last != null && last.size() == size && last.modified().equals(modified)) {
            samples.removeLast();
            samples.add(new Sample(size, modified, last.seen(), now, last.tail()));
            return;
        }
        // A write that leaves the size as it was has replaced the content.
        if (last != null && (last.size() == size || !last.isPrefixOf(file))) {
            samples.clear();
        }
        samples.add(new Sample(size, modified, now, now, checksum(file, size)));
        Sample dropped = null;
        while (samples.getFirst().seen().isBefore(now.minus(KEPT))) {
            dropped = samples.removeFirst();
        }
        Optional.ofNullable(dropped).ifPresent(samples::addFirst);
    }

    private static long checksum(OpenFile file, long size) throws IOException {
        byte[] tail = new byte[(int) Math.min(size, TAIL)];
        CRC32C crc = new CRC32C();
        crc.update(tail, 0, file.read(size - tail.length, tail, tail.length));
        return crc.getValue();
    }

    /** The most that was certainly written before a time. */
    Optional<Sample> before(Instant time) {
        return samples.stream()
                .filter(sample ->
                        sample.seen().isBefore(time) || sample.modified().isBefore(time.minus(RunTime.SKEW)))
                .reduce((_earlier, later) -> later);
    }

    long sizeBefore(Instant time) {
        return before(time).map(Sample::size).orElse(0L);
    }

    /** The size from which on all was certainly written after a time, or else the latest. */
    long sizeAfter(Instant time) {
        return samples.stream()
                .filter(sample -> !sample.confirmed().isBefore(time))
                .findFirst()
                .or(this::last)
                .map(Sample::size)
                .orElse(0L);
    }

    /** Whether it has kept bytes that, going by its own time, are older than this. */
    boolean reachesBack(Instant time) {
        return samples.stream()
                .anyMatch(sample -> sample.size() > 0 && sample.modified().isBefore(time));
    }

    Optional<Sample> last() {
        return Optional.ofNullable(samples.peekLast());
    }
}
