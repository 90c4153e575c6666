package io.jobsift.ingest.tail;

import static java.util.Objects.requireNonNull;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.checkpoint.AttemptCheckpoint;
import io.jobsift.ingest.checkpoint.CheckpointStore;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.NamedFile;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.file.Rotation;
import io.jobsift.ingest.logs.Unpacker;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one attempt of a job. One thread uses it. */
public final class JobFiles implements AutoCloseable {
    /** A file that will not settle, such as one that is truncated again and again, is left as it is after these. */
    private static final int MOST_IDLE_POLLS = 20;

    private static final Duration ROOM_PATIENCE = Duration.ofSeconds(30);

    private final AttemptPublisher publisher;
    private final FileAccess access;
    private final JobTraits traits;
    private final Map<Path, NamedFile> watched = new LinkedHashMap<>(2);

    /** The watched paths that no tail is at. */
    private final Set<Path> vacant = new LinkedHashSet<>(2);

    private final TailIndex tails = new TailIndex();

    /** The tails that had changed or were behind at their last poll. */
    private final Set<FileTail> active = new LinkedHashSet<>(2);

    private final Map<Path, IOException> unreadable = new HashMap<>();
    private final TailFamily family = new Siblings();
    private boolean following = true;

    private JobFiles(AttemptPublisher publisher, FileAccess access, JobTraits traits) {
        this.publisher = publisher;
        this.access = access;
        this.traits = traits;
    }

    /** Carries on where the checkpoints say this attempt stopped, or begins it. */
    public static JobFiles open(
            Shipper shipper, CheckpointStore checkpoints, JobId job, JobTraits traits, FileAccess access)
            throws IOException {
        Optional<AttemptCheckpoint> known = checkpoints.attempt(job.attempt()).filter(saved -> !saved.piped());
        AttemptCheckpoint attempt = known.orElseGet(() -> AttemptCheckpoint.of(job, false));
        if (known.isEmpty()) {
            checkpoints.save(attempt);
        }
        AttemptPublisher publisher =
                new AttemptPublisher(shipper, checkpoints, attempt, traits.info(), traits.baseline());
        JobFiles files = new JobFiles(publisher, access, traits);
        if (known.isPresent()) {
            checkpoints.positions(job.attempt()).forEach(position -> files.add(position, true));
        }
        return files;
    }

    private FileTail add(SourceCheckpoint from, boolean resumed) {
        FileTail tail = new FileTail(publisher, access, family, from, resumed);
        tails.add(tail);
        vacant.remove(tail.path());
        return tail;
    }

    public JobId job() {
        return publisher.job();
    }

    /** Null until the attempt is ended from this home. */
    public @Nullable Ending ending() {
        return publisher.ending();
    }

    /** Tells the pipeline that the job runs, and again if what is known of it has changed. */
    public void describe(JobInfo info) {
        publisher.describe(info);
    }

    /** Adds a sentence to what the report says is missing. */
    public void miss(String note) {
        publisher.miss(note);
    }

    /** The file need not exist yet. */
    public void watch(NamedFile file) {
        if (watched.putIfAbsent(file.path(), file) == null
                && tails.at(file.path()).isEmpty()) {
            vacant.add(file.path());
        }
    }

    public Collection<NamedFile> watched() {
        return watched.values();
    }

    /** Says that the files are read only as they are now, so that none is kept open. */
    public void readOnce() {
        following = false;
    }

    /** Reads what is new in the sources there are. Returns whether anything had changed. */
    public boolean poll() {
        return poll(tails.all());
    }

    /** Likewise, but only in those that had changed or were behind at their last poll. */
    public boolean pollActive() {
        return poll(List.copyOf(active));
    }

    /** Whether no file is awaited, and each has the size that the last poll saw. */
    public boolean looksUnchanged() {
        for (FileTail tail : tails.all()) {
            if (!tail.looksUnchanged()) {
                return false;
            }
        }
        return vacant.isEmpty();
    }

    private boolean poll(Collection<FileTail> chosen) {
        boolean changed = false;
        for (FileTail tail : chosen) {
            changed |= poll(tail);
        }
        return changed;
    }

    private boolean poll(FileTail tail) {
        boolean changed = tail.poll();
        if (changed) {
            active.add(tail);
        } else {
            active.remove(tail);
        }
        IOException trouble = tail.trouble();
        if (trouble != null) {
            notice(tail.origin(), trouble);
        }
        if (!following && !tail.isBehind()) {
            tail.closeFile();
        }
        return changed;
    }

    /** The watched files that are there and belong to no source: new ones, and new generations. */
    public List<NamedFile> newcomers() {
        return vacant.isEmpty()
                ? List.of()
                : vacant.stream()
                        .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                        .map(watched::get)
                        .toList();
    }

    /** Whether an earlier source came from this path. */
    public boolean knows(Path path) {
        return !tails.from(path).isEmpty();
    }

    /** Makes a newcomer a source, unless it turns out to be one that rotation moved. */
    public boolean admit(NamedFile log) {
        return admit(log, _file -> Fingerprint.EMPTY, Long.MAX_VALUE);
    }

    /** Tells which first bytes of a file are not this job's. */
    public interface Prefix {
        Fingerprint of(OpenFile file) throws IOException;
    }

    /** Likewise for a file that other jobs write to as well. See {@link #limit}. */
    public boolean admit(NamedFile log, Prefix others, long limit) {
        if (knows(log.path())) {
            // A restart must not take the new generation for the one before.
            publisher.shipper().spool().deferredWrites().settle();
        }
        try (OpenFile file = access.open(log.path())) {
            FileFacts facts = access.stat(log.path());
            if (!facts.key().equals(file.key()) || isMoved(log.path(), file)) {
                return false;
            }
            if (Rotation.isCompressed(log.path()) && Unpacker.isPacked(file.stream())) {
                send(log, file::stream, ROOM_PATIENCE);
            } else {
                SourceCheckpoint first =
                        SourceCheckpoint.first(nextSource(log, ""), log.path(), facts, others.of(file));
                if (facts.size() == 0 || first.base() > 0) {
                    publisher.saveNow(first);
                }
                FileTail tail = add(first, false);
                tail.limit(limit);
                poll(tail);
            }
            vacant.remove(log.path());
            unreadable.remove(log.path());
            return true;
        } catch (IOException e) {
            unreadable.put(log.path(), e);
            notice(log.path(), e);
            return false;
        }
    }

    /** While files are followed, a copy whose original is still to be truncated or removed is left alone too. */
    private boolean isMoved(Path path, OpenFile file) throws IOException {
        boolean compressed = Rotation.isCompressed(path);
        if (compressed && following && Files.exists(Rotation.uncompressed(path))) {
            return true;
        }
        Set<FileTail> related = new LinkedHashSet<>();
        Rotation.originals(path).forEach(original -> related.addAll(tails.from(original)));
        for (FileTail tail : related) {
            if (following && !compressed && tail.isCopiedTo(file)) {
                return true;
            }
        }
        related.addAll(tails.withKey(file.key()));
        for (FileTail tail : related) {
            poll(tail);
            if (path.equals(tail.path()) || tail.holds(file) || (compressed && tail.phase() == TailPhase.UNLINKED)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the file that is at this path now is a source. */
    public boolean isReading(Path path) {
        return !tails.at(path).isEmpty();
    }

    /** The job's bytes in a file end at this offset. Later ones wait in memory, for a later call to let them go. */
    public void limit(Path path, long offset) {
        tails.at(path).forEach(tail -> tail.limit(offset));
    }

    /**
     * The generations of a file, or of one member of it, oldest first.
     *
     * @param member a slash and its path in an archive; empty for the file itself
     */
    private List<FileTail> generations(NamedFile log, String member) {
        List<FileTail> generations = new ArrayList<>();
        while (true) {
            FileTail next = tails.withId(publisher.sourceId(Path.of(log.path() + member), generations.size()));
            if (next == null) {
                return generations;
            }
            generations.add(next);
        }
    }

    private Source nextSource(NamedFile log, String member) {
        List<FileTail> earlier = generations(log, member);
        String name = earlier.isEmpty()
                ? Stream.of(log.name() + member, log.longName() + member)
                        .filter(wanted -> !tails.hasName(wanted))
                        .findFirst()
                        .orElse(log.path() + member)
                : earlier.get(0).source().name();
        return new Source(
                publisher.sourceId(Path.of(log.path() + member), earlier.size()), name, earlier.size(), traits.host());
    }

    /** Whether all that the file holds was sent, and it has not changed since. */
    public boolean hasStreamed(Path path) {
        return tails.at(path).stream().anyMatch(FileTail::isClosed);
    }

    /** Sends the logs of a pipe or a packed file to their ends, except those that were sent whole before. */
    public void send(NamedFile file, StreamOpener opener, Duration patience) throws IOException {
        if (tails.at(file.path()).stream().anyMatch(tail -> !tail.origin().equals(file.path()))) {
            return;
        }
        try (InputStream packed = opener.open()) {
            Unpacker.read(
                            file.name(),
                            packed,
                            (name, text) ->
                                    send(file, name.substring(file.name().length()), text, patience))
                    .forEach(this::miss);
        } catch (IOException e) {
            miss(Unpacker.notRead(file.name(), IoFailures.of(e)));
        } catch (UncheckedIOException shipping) {
            throw requireNonNull(shipping.getCause());
        }
    }

    private void send(NamedFile file, String member, InputStream text, Duration patience) {
        Optional<FileTail> begun = generations(file, member).stream()
                .filter(tail -> file.path().equals(tail.path()))
                .findFirst();
        if (begun.filter(FileTail::isClosed).isPresent()) {
            return;
        }
        Source source = begun.map(FileTail::source).orElseGet(() -> nextSource(file, member));
        try {
            SourceCheckpoint sent = new StreamSender(publisher, access, patience).send(source, file.path(), text);
            begun.ifPresent(tails::remove);
            begun.ifPresent(active::remove);
            add(sent, false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a source has more to read than one poll took. */
    public boolean isBehind() {
        return active.stream().anyMatch(FileTail::isBehind);
    }

    /** Reads all sources to the end that they have now, waiting for room in the spool. */
    public void catchUp(Duration patience) throws IOException {
        Spool spool = publisher.shipper().spool();
        poll();
        for (FileTail tail : List.copyOf(active)) {
            int idle = 0;
            while (tail.isBehind() && idle < MOST_IDLE_POLLS) {
                spool.awaitRoom(patience);
                long before = tail.sent();
                poll(tail);
                idle = tail.sent() == before ? idle + 1 : 0;
                spool.deferredWrites().writeDue();
            }
        }
        spool.deferredWrites().writeDue();
    }

    /** Makes the next poll open every file again, which is when an NFS client sees another node's last writes. */
    public void distrustCaches() {
        tails.all().stream().filter(tail -> tail.path() != null).forEach(FileTail::release);
    }

    /** The bytes sent, by this process and earlier ones. */
    public long length() {
        return tails.all().stream().mapToLong(FileTail::sent).sum();
    }

    public int sources() {
        return tails.all().size();
    }

    public boolean hasOpenSources() {
        return tails.all().stream().anyMatch(tail -> !tail.isClosed());
    }

    /** Whether it has open sources, and all of them can be read but have sent nothing lately. */
    public boolean needsHeartbeat() {
        List<FileTail> open = tails.all().stream()
                .filter(tail -> !tail.isClosed() && tail.trouble() == null)
                .toList();
        return !open.isEmpty() && open.stream().filter(FileTail::needsHeartbeat).count() == open.size();
    }

    /** Whether it had files, and all of them are gone. */
    public boolean isGone() {
        return !tails.isAnyNamed()
                && !tails.all().isEmpty()
                && tails.all().stream().allMatch(tail -> tail.phase() == TailPhase.GONE);
    }

    public Optional<Instant> lastWritten() {
        return tails.all().stream()
                .map(FileTail::modified)
                .filter(time -> time.isAfter(Instant.EPOCH))
                .max(Comparator.naturalOrder());
    }

    public void refresh() throws IOException {
        publisher.refresh();
    }

    /** Closes the sources without ending the job. */
    public void pause() {
        noteFailures();
        for (FileTail tail : tails.all()) {
            if (!tail.pause()) {
                publisher
                        .shipper()
                        .notices()
                        .accept("The unfinished last line of " + tail.origin()
                                + " may be the start of a secret. It goes out with the next call.");
            }
        }
        publisher.announce(openings(), ending() != null);
    }

    /** Closes the sources and ends the job. */
    public void end(Ending ending) {
        noteFailures();
        tails.all().forEach(tail -> tail.finish("they could not be read before the job's end"));
        publisher.end(openings(), ending);
    }

    private void noteFailures() {
        Map<Path, IOException> failures = new TreeMap<>(unreadable);
        for (FileTail tail : tails.all()) {
            IOException trouble = tail.trouble();
            if (trouble != null) {
                failures.put(tail.origin(), trouble);
            }
        }
        failures.forEach((path, failure) -> miss(Unpacker.notRead(path.toString(), IoFailures.of(failure))));
    }

    private List<Shipment.Opening> openings() {
        return tails.all().stream().map(FileTail::opening).toList();
    }

    private void notice(Path path, IOException failure) {
        publisher.shipper().notices().accept("Cannot read " + path + ": " + IoFailures.of(failure) + ".");
    }

    /** Lets go of the files. The sources stay as they are, for a later process to carry on. */
    @Override
    public void close() {
        tails.all().forEach(FileTail::release);
    }

    private final class Siblings implements TailFamily {
        @Override
        public boolean isTaken(OpenFile file, FileTail asker) throws IOException {
            for (FileTail tail : tails.withKey(file.key())) {
                // The members of an archive move together.
                boolean fellow = asker.key().equals(tail.key())
                        && tail.phase() == TailPhase.SEALED
                        && asker.phase() == TailPhase.SEALED;
                if (!tail.equals(asker) && !fellow && tail.holds(file)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public void found(Path rotated) {
            if (Rotation.original(rotated).filter(JobFiles.this::knows).isPresent()) {
                watch(NamedFile.of(rotated));
            }
        }

        @Override
        public void moved(FileTail tail) {
            Path left = tails.update(tail);
            if (left != null && watched.containsKey(left) && tails.at(left).isEmpty()) {
                vacant.add(left);
            }
            vacant.remove(tail.path());
        }
    }
}
