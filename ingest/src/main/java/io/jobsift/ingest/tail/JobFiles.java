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
import java.util.HashSet;
import java.util.LinkedHashMap;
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

    private final AttemptPublisher publisher;
    private final CheckpointStore checkpoints;
    private final FileAccess access;
    private final JobTraits traits;
    private final Map<Path, NamedFile> watched = new LinkedHashMap<>();
    private final List<FileTail> tails = new ArrayList<>();
    private final Map<Path, IOException> unreadable = new HashMap<>();
    private final FileTail.Family family = new Siblings();

    private JobFiles(AttemptPublisher publisher, CheckpointStore checkpoints, FileAccess access, JobTraits traits) {
        this.publisher = publisher;
        this.checkpoints = checkpoints;
        this.access = access;
        this.traits = traits;
    }

    /** Carries on where the checkpoint store says this attempt stopped, or begins it. */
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
        JobFiles files = new JobFiles(publisher, checkpoints, access, traits);
        for (SourceCheckpoint position :
                known.isEmpty() ? List.<SourceCheckpoint>of() : checkpoints.positions(job.attempt())) {
            files.tails.add(new FileTail(publisher, access, files.family, position));
        }
        return files;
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
        watched.putIfAbsent(file.path(), file);
    }

    public Collection<NamedFile> watched() {
        return watched.values();
    }

    /** Reads what is new in the sources there are. Returns whether anything had changed. */
    public boolean poll() {
        boolean changed = false;
        for (FileTail tail : tails) {
            changed |= tail.poll();
            IOException trouble = tail.trouble();
            if (trouble != null) {
                notice(tail.origin(), trouble);
            }
        }
        return changed;
    }

    /** The watched files that are there and belong to no source: new ones, and new generations. */
    public List<NamedFile> newcomers() {
        if (watched.size() == 1
                && !tails.isEmpty()
                && isWatched(tails.get(tails.size() - 1).path())) {
            return List.of();
        }
        Set<Path> occupied = new HashSet<>();
        for (FileTail tail : tails) {
            Path path = tail.path();
            if (path != null) {
                occupied.add(path);
            }
        }
        return watched.values().stream()
                .filter(file -> !occupied.contains(file.path()) && Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS))
                .toList();
    }

    private boolean isWatched(@Nullable Path path) {
        return path != null && watched.containsKey(path);
    }

    /** Whether an earlier source came from this path. */
    public boolean knows(Path path) {
        return tails.stream().anyMatch(tail -> tail.origin().equals(path));
    }

    /**
     * Makes a newcomer a source, unless it turns out to be one that rotation moved.
     *
     * @param patient whether to leave alone, for now, what looks like a copy of a file about to be truncated
     */
    public boolean admit(NamedFile log, boolean patient) {
        try (OpenFile file = access.open(log.path())) {
            FileFacts facts = access.stat(log.path());
            if (!facts.key().equals(file.key()) || isMoved(log.path(), file, patient)) {
                return false;
            }
            SourceCheckpoint first =
                    SourceCheckpoint.first(nextSource(log, ""), log.path(), facts, alreadyRead(log.path(), file));
            publisher.save(first);
            FileTail tail = new FileTail(publisher, access, family, first);
            tails.add(tail);
            tail.poll();
            unreadable.remove(log.path());
            return true;
        } catch (IOException e) {
            unreadable.put(log.path(), e);
            notice(log.path(), e);
            return false;
        }
    }

    private boolean isMoved(Path path, OpenFile file, boolean patient) throws IOException {
        for (FileTail tail : tails) {
            boolean related = Rotation.isRotated(path, tail.origin());
            if (related && patient && tail.isCopiedTo(file)) {
                return true;
            }
            if (related || tail.position().fileKey().equals(file.key())) {
                tail.poll();
                if (path.equals(tail.path()) || tail.holds(file)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What a requeued job's earlier attempt read of a file that this one appends to. */
    private Fingerprint alreadyRead(Path path, OpenFile file) throws IOException {
        Instant started = traits.info().started();
        if (started != null && !knows(path)) {
            for (SourceCheckpoint earlier : checkpoints.positions(job().attempt() - 1)) {
                if (path.toString().equals(earlier.path())
                        && earlier.modified().isBefore(started)
                        && earlier.fingerprint().allMatches(file)) {
                    return earlier.fingerprint();
                }
            }
        }
        return Fingerprint.EMPTY;
    }

    /** The generations of a file, or of one member of it. The members of an archive share its position's origin. */
    private Stream<FileTail> sourcesOf(NamedFile log, String member) {
        return tails.stream().filter(tail -> {
            Source source = tail.position().source();
            return tail.origin().equals(log.path())
                    && source.name().endsWith(member)
                    && source.equals(publisher.source(
                            Path.of(log.path() + member), source.name(), source.generation(), source.host()));
        });
    }

    /** @param member a slash and its path in an archive; empty for the file itself */
    private Source nextSource(NamedFile log, String member) {
        Optional<Source> last = sourcesOf(log, member)
                .map(tail -> tail.position().source())
                .max(Comparator.comparingInt(Source::generation));
        String name = last.map(Source::name)
                .orElseGet(() -> Stream.of(log.name() + member, log.longName() + member)
                        .filter(wanted -> tails.stream()
                                .noneMatch(
                                        tail -> tail.position().source().name().equals(wanted)))
                        .findFirst()
                        .orElse(log.path() + member));
        return publisher.source(
                Path.of(log.path() + member),
                name,
                last.map(source -> source.generation() + 1).orElse(0),
                traits.host());
    }

    /** Whether the file was sent whole, as a stream, and has not changed since. */
    public boolean hasStreamed(Path path) {
        return tails.stream()
                .anyMatch(tail -> path.equals(tail.path()) && tail.position().closed());
    }

    /** Sends the logs of a pipe or a packed file to their ends, except those that were sent whole before. */
    public void send(NamedFile file, StreamOpener opener, Duration patience) throws IOException {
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
        Optional<FileTail> begun = sourcesOf(file, member)
                .filter(tail -> file.path().equals(tail.path()))
                .findFirst();
        if (begun.filter(tail -> tail.position().closed()).isPresent()) {
            return;
        }
        Source source = begun.map(tail -> tail.position().source()).orElseGet(() -> nextSource(file, member));
        begun.ifPresent(FileTail::release);
        begun.ifPresent(tails::remove);
        try {
            SourceCheckpoint sent = new StreamSender(publisher, access, patience).send(source, file.path(), text);
            tails.add(new FileTail(publisher, access, family, sent));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a source has more to read than one poll took. */
    public boolean isBehind() {
        return tails.stream().anyMatch(FileTail::isBehind);
    }

    /** Reads all sources to the end that they have now, waiting for room in the spool. */
    public void catchUp(Duration patience) throws IOException {
        long before = length();
        poll();
        for (int idle = 0; isBehind() && idle < MOST_IDLE_POLLS; idle = length() == before ? idle + 1 : 0) {
            publisher.shipper().spool().awaitRoom(patience);
            before = length();
            poll();
        }
    }

    /** Makes the next poll open every file again, which is when an NFS client sees another node's last writes. */
    public void distrustCaches() {
        tails.stream().filter(tail -> tail.path() != null).forEach(FileTail::release);
    }

    /** The bytes sent, by this process and earlier ones. */
    public long length() {
        return tails.stream().mapToLong(tail -> tail.position().sent()).sum();
    }

    public boolean hasRoom() {
        return publisher.shipper().spool().hasRoom();
    }

    public int sources() {
        return tails.size();
    }

    public boolean hasOpenSources() {
        return tails.stream().anyMatch(tail -> !tail.position().closed());
    }

    /** Whether it had files, and all of them are gone. */
    public boolean isGone() {
        return !tails.isEmpty()
                && tails.stream().allMatch(tail -> tail.position().path() == null);
    }

    public Optional<Instant> lastWritten() {
        return tails.stream()
                .map(tail -> tail.position().modified())
                .filter(time -> time.isAfter(Instant.EPOCH))
                .max(Comparator.naturalOrder());
    }

    public void refresh() throws IOException {
        publisher.refresh();
    }

    /** Closes the sources without ending the job. */
    public void pause() {
        noteFailures();
        for (FileTail tail : tails) {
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
        tails.forEach(tail -> tail.finish("they could not be read before the job's end"));
        publisher.end(openings(), ending);
    }

    private void noteFailures() {
        Map<Path, IOException> failures = new TreeMap<>(unreadable);
        for (FileTail tail : tails) {
            IOException trouble = tail.trouble();
            if (trouble != null) {
                failures.put(tail.origin(), trouble);
            }
        }
        failures.forEach((path, failure) -> miss(path + " could not be read: " + IoFailures.of(failure) + "."));
    }

    private List<Shipment.Opening> openings() {
        return tails.stream().map(FileTail::opening).toList();
    }

    private void notice(Path path, IOException failure) {
        publisher.shipper().notices().accept("Cannot read " + path + ": " + IoFailures.of(failure) + ".");
    }

    /** Lets go of the files. The sources stay as they are, for a later process to carry on. */
    @Override
    public void close() {
        tails.forEach(FileTail::release);
    }

    private final class Siblings implements FileTail.Family {
        @Override
        public boolean isTaken(OpenFile file, FileTail asker) throws IOException {
            for (FileTail tail : tails) {
                if (!tail.equals(asker) && tail.holds(file)) {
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
    }
}
