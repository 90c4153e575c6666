package io.jobsift.ingest.tail;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.SourceWriter;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.file.Rotation;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Source;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One generation of one file. It follows its bytes to wherever rotation takes them, until they are gone. */
final class FileTail {
    /** How long a file may look shorter than it was, with no later write, before that is believed. */
    private static final Duration CACHED_SIZE_GRACE = Duration.ofSeconds(5);

    /** How long a file that has lost its name is still read, after its last write. */
    private static final Duration NAMELESS_GRACE = Duration.ofSeconds(5);

    /** A longer file is compared by its ends alone, unless this is the first look since a close. */
    private static final long LONGEST_COMPARED = 64 << 20;

    /** What a tail needs of its job. */
    interface Family {
        /** Whether the file is another tail's. */
        boolean isTaken(OpenFile file, FileTail asker) throws IOException;

        /** A rotated file that was written after the tail's own, and that nobody may have read. */
        void found(Path rotated);
    }

    private final AttemptPublisher publisher;
    private final FileAccess access;
    private final Family family;
    private final Source source;
    private final Path origin;
    private final FileCursor cursor;
    private @Nullable Path path;
    private String key;
    private Instant modified;
    private boolean sealed;
    private boolean closed;
    private SourceCheckpoint saved;

    private @Nullable OpenFile file;
    private @Nullable FileFacts settled;
    private @Nullable Instant doubtSince;
    private @Nullable IOException trouble;
    private boolean nameless;
    private boolean proven;
    private boolean announced;

    FileTail(AttemptPublisher publisher, FileAccess access, Family family, SourceCheckpoint position) {
        this.publisher = publisher;
        this.access = access;
        this.family = family;
        this.source = position.source();
        this.origin = Path.of(position.origin());
        this.cursor = new FileCursor(publisher.shipper(), publisher.job(), position);
        this.path = position.path() == null ? null : Path.of(position.path());
        this.key = position.fileKey();
        this.modified = position.modified();
        this.sealed = position.sealed();
        this.closed = position.closed();
        this.saved = position;
    }

    /** Looks at the file once and reads what is new. Returns whether anything had changed. */
    boolean poll() {
        Path at = path;
        if (at == null) {
            return false;
        }
        try {
            FileFacts now = factsOf(at);
            if (now != null && now.equals(settled)) {
                heartbeat();
                return false;
            }
            settled = null;
            if (now != null && now.key().equals(key)) {
                stayed(at, now);
            } else {
                moved(at, now);
            }
            trouble = null;
            save();
            heartbeat();
            return true;
        } catch (IOException e) {
            // A stale handle is cured by opening the file again.
            trouble = e;
            release();
            return false;
        }
    }

    private @Nullable FileFacts factsOf(Path at) throws IOException {
        try {
            return access.stat(at);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    private void stayed(Path at, FileFacts now) throws IOException {
        nameless = false;
        OpenFile open = file == null ? access.open(at) : file;
        file = open;
        if (!open.key().equals(key)) {
            release();
            return;
        }
        long size = open.size();
        if (isIntact(open, size, now)) {
            if (cursor.knownSize() == 0 && !now.modified().equals(modified) && (size == 0 || !proven)) {
                // An empty file shows no truncation, though it may have been filled and rotated unseen.
                offer(Rotation.candidates(access, origin, key, modified));
            }
            doubtSince = null;
            modified = now.modified();
            read(open, size);
            settled = isCaughtUp() && now.size() == size ? now : null;
            return;
        }
        boolean cached = mayBeCached(open, size, now);
        // Opening it again makes an NFS client ask the server.
        release();
        if (!relocate(at, false) && (!cached || hasDoubtedFor(CACHED_SIZE_GRACE))) {
            retire(true);
        }
    }

    private boolean isIntact(OpenFile open, long size, FileFacts now) throws IOException {
        Fingerprint known = cursor.fingerprint();
        if (sealed ? size != known.length() : size < cursor.knownSize()) {
            return false;
        }
        boolean untouched = size == known.length() && now.modified().equals(modified) && !closed;
        boolean doubtful = !proven || size == known.length();
        boolean affordable = known.length() <= LONGEST_COMPARED || (closed && !proven);
        return (!untouched && doubtful && affordable) ? known.allMatches(open) : known.endsMatch(open);
    }

    /** Truncation is a write, and moves the time forward; attributes from a cache do not. */
    private boolean mayBeCached(OpenFile open, long size, FileFacts now) throws IOException {
        return proven
                && !sealed
                && size < cursor.knownSize()
                && !now.modified().isAfter(modified)
                && cursor.fingerprint().headMatches(open, size);
    }

    private boolean hasDoubtedFor(Duration grace) {
        Instant now = publisher.shipper().clock().instant();
        doubtSince = requireNonNullElse(doubtSince, now);
        return Duration.between(doubtSince, now).abs().compareTo(grace) >= 0;
    }

    /** The path names another file, or none. */
    private void moved(Path at, @Nullable FileFacts now) throws IOException {
        OpenFile open = file;
        if (relocate(at, now != null)) {
            return;
        }
        nameless = true;
        if (open == null || sealed) {
            retire(now != null);
            return;
        }
        long size = open.size();
        if (size > cursor.knownSize()) {
            doubtSince = null;
        }
        boolean intact = size >= cursor.knownSize() && cursor.fingerprint().endsMatch(open);
        if (intact) {
            read(open, size);
        }
        if (!intact || (isCaughtUp() && hasDoubtedFor(NAMELESS_GRACE))) {
            retire(false);
        }
    }

    /** Looks for the bytes under another name, or in a new file of the same name. */
    private boolean relocate(Path at, boolean replaced) throws IOException {
        List<Rotation.Sibling> siblings = Rotation.candidates(access, origin, key, modified);
        List<Path> places =
                new ArrayList<>(siblings.stream().map(Rotation.Sibling::path).toList());
        places.remove(at);
        if (replaced && !nameless) {
            places.add(at);
        }
        boolean found = false;
        for (int i = 0; i < places.size() && !found; i++) {
            found = moveTo(places.get(i), places.get(i).equals(at));
        }
        offer(siblings);
        return found;
    }

    private void offer(List<Rotation.Sibling> siblings) {
        siblings.stream()
                .filter(sibling -> !sibling.facts().modified().isBefore(modified))
                .filter(sibling -> Rotation.isRotated(sibling.path(), origin))
                .forEach(sibling -> family.found(sibling.path()));
    }

    private boolean moveTo(Path place, boolean sameName) throws IOException {
        try (OpenFile candidate = access.open(place)) {
            Fingerprint known = cursor.fingerprint();
            boolean sameKey = candidate.key().equals(key);
            // While the old file is open its key cannot be reused; otherwise only content tells.
            boolean knowable = known.length() > 0 || (sameKey && (file != null || Rotation.isRotated(place, origin)));
            if (!knowable || family.isTaken(candidate, this)) {
                return false;
            }
            long size = candidate.size();
            if (size >= known.length()
                    && ((sameKey && file != null) ? known.endsMatch(candidate) : known.allMatches(candidate))) {
                if (size < cursor.knownSize() && !sealed) {
                    seal(candidate);
                }
            } else if (!sameName && !sameKey && !sealed && known.beginsWith(candidate)) {
                seal(candidate);
            } else {
                return false;
            }
            release();
            path = place;
            key = candidate.key();
            nameless = false;
            doubtSince = null;
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    /** The copy was made before the last writes: it gives what it has, and is then only kept from being sent again. */
    private void seal(OpenFile copy) throws IOException {
        long before = -1;
        while (cursor.writer().position() != before) {
            before = cursor.writer().position();
            cursor.read(copy, modified);
        }
        finish("the file was truncated before they were read");
        cursor.restOn(Fingerprint.of(copy, copy.size()));
        sealed = true;
    }

    private void read(OpenFile open, long size) throws IOException {
        proven = true;
        if (sealed) {
            return;
        }
        boolean grew = size > cursor.knownSize();
        cursor.see(size);
        if (closed ? grew : !announced) {
            closed = false;
            announced = true;
            save();
            publisher.open(opening());
        }
        save();
        cursor.read(open, modified);
    }

    private void retire(boolean overwritten) throws IOException {
        publisher.refresh();
        if (!proven && !sealed && publisher.ending() == null && (overwritten || !closed)) {
            publisher.miss(source.label() + " was " + (overwritten ? "overwritten" : "removed")
                    + " while no shipper watched it, so its last lines may be lost.");
        }
        finish("the file was truncated or removed before they were read");
        release();
        path = null;
    }

    /** Ends the source with all that was read. */
    void finish(String reasonForGap) {
        if (closed) {
            return;
        }
        if (sealed) {
            publisher.miss("Only a part of " + source.label() + " was read.");
        }
        cursor.finish(reasonForGap);
        closed = true;
        save();
    }

    /** Closes the source for now. Returns false, and leaves it open, if the start of a secret is held back. */
    boolean pause() {
        if (!closed && cursor.writer().sent() >= cursor.seen()) {
            finish("");
        }
        return closed;
    }

    private void heartbeat() {
        if (!closed) {
            cursor.writer().heartbeat();
        }
    }

    private void save() {
        SourceWriter writer = cursor.writer();
        SourceCheckpoint position = new SourceCheckpoint(
                StateFile.SCHEMA,
                source,
                origin.toString(),
                path == null ? null : path.toString(),
                key,
                modified,
                cursor.fingerprint(),
                cursor.base(),
                writer.restart(),
                writer.sent(),
                cursor.seen(),
                sealed,
                closed);
        if (!position.equals(saved)) {
            publisher.save(position);
            saved = position;
        }
    }

    /** Lets go of the file, so that the next poll opens it afresh and trusts no cache. */
    void release() {
        OpenFile open = file;
        file = null;
        settled = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            trouble = e;
        }
    }

    boolean isCaughtUp() {
        return sealed || cursor.isCaughtUp();
    }

    /** Whether another poll could bring more, even if nobody writes. */
    boolean isBehind() {
        return path != null && trouble == null && (nameless ? !isCaughtUp() : settled == null);
    }

    boolean holds(OpenFile other) throws IOException {
        return path != null && other.key().equals(key) && cursor.fingerprint().endsMatch(other);
    }

    /** Whether a file looks like a copy of this one, made to rotate it. */
    boolean isCopiedTo(OpenFile other) throws IOException {
        long size = other.size();
        return file != null
                && !sealed
                && size <= file.size()
                && Fingerprint.of(other, size).endsMatch(file);
    }

    /** Where it lives, if it has a name. */
    @Nullable
    Path path() {
        return nameless ? null : path;
    }

    Path origin() {
        return origin;
    }

    SourceCheckpoint position() {
        return saved;
    }

    @Nullable
    IOException trouble() {
        return trouble;
    }

    Shipment.Opening opening() {
        return new Shipment.Opening(source, cursor.seen());
    }
}
