package io.jobsift.ingest.tail;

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
    /** How long a file is believed to be {@link TailPhase#SHRUNK} by a cache, or read on while it is unlinked and quiet. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** A longer file is compared by its ends alone, unless this is the first look since a close. */
    private static final long LONGEST_COMPARED = 64 << 20;

    private static final int HEAD = 4096;

    private final AttemptPublisher publisher;
    private final FileAccess access;
    private final TailFamily family;
    private final Source source;
    private final Path origin;
    private final FileCursor cursor;

    /** Checkpoints lag, so an earlier process may have sent more than the one that this tail began with says. */
    private final boolean resumed;

    private TailPhase phase;
    private Instant phaseSince = Instant.EPOCH;
    private SourceStatus status;
    private Path path;
    private String key;
    private Instant modified;
    private SourceCheckpoint checkpoint;

    private @Nullable OpenFile file;

    /** While the file looks like this, there is nothing to do. */
    private @Nullable FileFacts settled;

    private @Nullable IOException trouble;

    FileTail(AttemptPublisher publisher, FileAccess access, TailFamily family, SourceCheckpoint from, boolean resumed) {
        this.publisher = publisher;
        this.access = access;
        this.family = family;
        this.source = from.source();
        this.origin = Path.of(from.origin());
        this.cursor = new FileCursor(publisher.shipper(), publisher.job(), from);
        this.resumed = resumed && !from.closed();
        this.phase = from.path() == null ? TailPhase.GONE : from.sealed() ? TailPhase.SEALED : TailPhase.UNVERIFIED;
        this.status = from.closed() ? SourceStatus.CLOSED : SourceStatus.UNANNOUNCED;
        this.path = from.path() == null || from.path().equals(from.origin()) ? origin : Path.of(from.path());
        this.key = from.fileKey();
        this.modified = from.modified();
        this.checkpoint = from;
    }

    private void enter(TailPhase next) {
        if (!phase.mayBecome(next)) {
            throw new IllegalStateException("A tail cannot go from " + phase + " to " + next);
        }
        if (phase != next) {
            phase = next;
            phaseSince = publisher.shipper().clock().instant();
        }
    }

    private boolean isGraceOver() {
        return Duration.between(phaseSince, publisher.shipper().clock().instant())
                        .abs()
                        .compareTo(GRACE)
                >= 0;
    }

    /** Looks at the file once and reads what is new. Returns whether anything had changed. */
    boolean poll() {
        if (phase == TailPhase.GONE) {
            return false;
        }
        try {
            FileFacts now = access.statIfThere(path);
            if (now != null && settled != null && now.isSameAs(settled)) {
                return false;
            }
            settled = null;
            if (now != null && now.key().equals(key)) {
                stayed(now);
            } else {
                moved(now != null);
            }
            trouble = null;
            family.moved(this);
            save();
            return true;
        } catch (IOException e) {
            // A stale handle is cured by opening the file again.
            trouble = e;
            release();
            family.moved(this);
            return false;
        }
    }

    /** Asks the open file alone, which spares the file system the lookup of its path. */
    boolean looksUnchanged() {
        try {
            return phase == TailPhase.GONE || (file != null && settled != null && file.size() == settled.size());
        } catch (IOException staleHandle) {
            return false;
        }
    }

    private void stayed(FileFacts now) throws IOException {
        OpenFile open = file == null ? access.open(path) : file;
        file = open;
        if (!open.key().equals(key)) {
            release();
            return;
        }
        long size = open.size();
        if (!isIntact(open, size, now)) {
            overwritten(mayBeCached(open, size, now));
            return;
        }
        if (phase == TailPhase.SEALED) {
            closeFile();
            modified = now.modified();
        } else {
            if (cursor.knownSize() == 0
                    && !now.modified().equals(modified)
                    && (size == 0 || phase == TailPhase.UNVERIFIED)) {
                // An empty file shows no truncation, though it may have been filled and rotated unseen.
                offer(Rotation.candidates(access, origin, key, modified));
            }
            enter(TailPhase.FOLLOWING);
            modified = now.modified();
            read(open, size);
        }
        settled = isCaughtUp() && now.size() == size ? now : null;
    }

    private boolean isIntact(OpenFile open, long size, FileFacts now) throws IOException {
        Fingerprint known = cursor.fingerprint();
        if (phase == TailPhase.SEALED ? size != known.length() : size < cursor.knownSize()) {
            return false;
        }
        boolean firstLook = phase == TailPhase.UNVERIFIED;
        boolean untouched = size == known.length() && now.modified().equals(modified) && status != SourceStatus.CLOSED;
        boolean doubtful = firstLook || size == known.length();
        boolean affordable = known.length() <= LONGEST_COMPARED || (firstLook && status == SourceStatus.CLOSED);
        return (!untouched && doubtful && affordable) ? known.allMatches(open) : known.endsMatch(open);
    }

    /** Truncation is a write, and moves the time forward; attributes from a cache do not. */
    private boolean mayBeCached(OpenFile open, long size, FileFacts now) throws IOException {
        return (phase == TailPhase.FOLLOWING || phase == TailPhase.SHRUNK)
                && size < cursor.knownSize()
                && !now.modified().isAfter(modified)
                && cursor.fingerprint().headMatches(open, size);
    }

    /** The file has its key but not its bytes. */
    private void overwritten(boolean mayBeCached) throws IOException {
        // Opening it again makes an NFS client ask the server.
        release();
        if (relocate(false)) {
            return;
        }
        if (mayBeCached) {
            enter(TailPhase.SHRUNK);
        }
        if (!mayBeCached || isGraceOver()) {
            retire(true);
        }
    }

    /** The path names another file, or none. */
    private void moved(boolean replaced) throws IOException {
        OpenFile open = file;
        if (phase == TailPhase.UNLINKED && open != null && drain(open)) {
            return;
        }
        if (open != null && phase != TailPhase.UNLINKED) {
            // A writer may still add to the open file, so a compressed copy of it is not believed yet.
            if (!relocate(replaced)) {
                enter(TailPhase.UNLINKED);
                drain(open);
            }
            return;
        }
        release();
        if (!relocate(replaced && phase != TailPhase.UNLINKED)) {
            retire(replaced);
        }
    }

    /** Reads on in a file without a name. Returns whether it is worth another look. */
    private boolean drain(OpenFile open) throws IOException {
        long size = open.size();
        if (size < cursor.knownSize() || !cursor.fingerprint().endsMatch(open)) {
            return false;
        }
        if (size > cursor.knownSize()) {
            phaseSince = publisher.shipper().clock().instant();
        }
        read(open, size);
        return !isCaughtUp() || !isGraceOver();
    }

    /** Looks for the bytes under another name, in a new file of the same name, or compressed once no file is open. */
    private boolean relocate(boolean replaced) throws IOException {
        List<Rotation.Sibling> siblings = Rotation.candidates(access, origin, key, modified);
        List<Path> places =
                new ArrayList<>(siblings.stream().map(Rotation.Sibling::path).toList());
        places.remove(path);
        if (replaced) {
            places.add(path);
        }
        boolean found = false;
        for (int i = 0; i < places.size() && !found; i++) {
            Path place = places.get(i);
            found = (phase == TailPhase.SEALED || !Rotation.isCompressed(place) || place.equals(path)) && moveTo(place);
        }
        for (int i = 0; i < places.size() && !found && file == null; i++) {
            found = Rotation.isCompressed(places.get(i)) && sealOn(new CompressedCopy(access, places.get(i)));
        }
        offer(siblings);
        return found;
    }

    private void offer(List<Rotation.Sibling> siblings) {
        siblings.stream()
                .filter(sibling -> !sibling.facts().modified().isBefore(modified))
                .filter(sibling -> file == null || !Rotation.isCompressed(sibling.path()))
                .filter(sibling -> Rotation.originals(sibling.path()).contains(origin))
                .forEach(sibling -> family.found(sibling.path()));
    }

    private boolean moveTo(Path place) throws IOException {
        try (OpenFile candidate = access.open(place)) {
            Fingerprint known = cursor.fingerprint();
            boolean sameKey = candidate.key().equals(key);
            boolean sealed = phase == TailPhase.SEALED;
            // While the old file is open its key cannot be reused; otherwise only content tells.
            boolean knowable = known.length() > 0
                    || (sameKey && (file != null || Rotation.originals(place).contains(origin)));
            if (!knowable || family.isTaken(candidate, this)) {
                return false;
            }
            long size = candidate.size();
            boolean holdsAll = size >= known.length()
                    && ((sameKey && file != null) ? known.endsMatch(candidate) : known.allMatches(candidate));
            if (!holdsAll && (place.equals(path) || sameKey || sealed || !known.beginsWith(candidate))) {
                return false;
            }
            if (!sealed && size < cursor.knownSize()) {
                // The copy was made before the last writes, and gives what it has.
                cursor.readRest(candidate, modified);
                seal(candidate);
            } else if (phase == TailPhase.SHRUNK || phase == TailPhase.UNLINKED) {
                enter(TailPhase.FOLLOWING);
            }
            restAt(place, candidate);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private boolean sealOn(CompressedCopy copy) throws IOException {
        try (OpenFile packed = access.open(copy.path())) {
            if (cursor.fingerprint().length() == 0
                    || family.isTaken(packed, this)
                    || !copy.matches(cursor.fingerprint())) {
                return false;
            }
            if (phase != TailPhase.SEALED) {
                long before = cursor.writer().sent();
                copy.read(text -> cursor.readRest(text, modified)).forEach(publisher::miss);
                if (cursor.length() > before) {
                    announce();
                }
            }
            seal(packed);
            restAt(copy.path(), packed);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private void seal(OpenFile copy) throws IOException {
        finish("the file was truncated before they were read");
        cursor.restOn(Fingerprint.of(copy, copy.size()));
        enter(TailPhase.SEALED);
    }

    private void restAt(Path place, OpenFile there) {
        release();
        path = place;
        key = there.key();
    }

    private void read(OpenFile open, long size) throws IOException {
        boolean grew = size > cursor.knownSize();
        boolean opens = status == SourceStatus.CLOSED ? grew : status == SourceStatus.UNANNOUNCED;
        cursor.see(size);
        if (grew && cursor.fingerprint().length() == 0) {
            // What tells this file from a later one is stored before any of it is sent.
            publisher.saveNow(checkpoint.withHead(modified, Fingerprint.of(open, Math.min(size, HEAD))));
        }
        if (opens) {
            announce();
        }
        cursor.read(open, modified);
    }

    private void announce() {
        status = SourceStatus.OPEN;
        publisher.open(opening());
    }

    private void retire(boolean overwritten) throws IOException {
        publisher.refresh();
        if (phase == TailPhase.UNVERIFIED
                && publisher.ending() == null
                && (overwritten || status != SourceStatus.CLOSED)) {
            publisher.miss(source.label() + " was " + (overwritten ? "overwritten" : "removed")
                    + " while no shipper watched it, so its last lines may be lost.");
        }
        // Whoever took the file over began after all that was read of it.
        cursor.writer().sendUpTo(Long.MAX_VALUE);
        finish("the file was truncated or removed before they were read");
        release();
        enter(TailPhase.GONE);
    }

    /** The source ends at this offset of its file, unless a later call says that it goes on. */
    void limit(long fileOffset) {
        long offset = fileOffset == Long.MAX_VALUE ? fileOffset : Math.max(0, fileOffset - cursor.base());
        if (status != SourceStatus.CLOSED && offset != cursor.writer().limit()) {
            cursor.writer().sendUpTo(offset);
            settled = null;
        }
    }

    /** Ends the source with all that was read. */
    void finish(String reasonForGap) {
        if (status == SourceStatus.CLOSED) {
            return;
        }
        if (phase == TailPhase.SEALED) {
            publisher.miss("Only a part of " + source.label() + " was read.");
        }
        cursor.finish(reasonForGap, resumed);
        status = SourceStatus.CLOSED;
        save();
    }

    /** Closes the source for now. Returns false, and leaves it open, if the start of a secret is held back. */
    boolean pause() {
        if (cursor.writer().sent() >= cursor.seen()) {
            finish("");
        }
        return status == SourceStatus.CLOSED;
    }

    private void save() {
        SourceWriter writer = cursor.writer();
        SourceCheckpoint now = new SourceCheckpoint(
                StateFile.SCHEMA,
                source,
                origin.toString(),
                phase == TailPhase.GONE ? null : path.toString(),
                key,
                modified,
                cursor.fingerprint(),
                cursor.base(),
                writer.restart(),
                writer.sent(),
                cursor.seen(),
                phase == TailPhase.SEALED,
                status == SourceStatus.CLOSED);
        // An empty fingerprint would undo the head that is stored.
        if (!now.equals(checkpoint) && (now.fingerprint().length() > 0 || now.seen() == 0 || now.closed())) {
            publisher.save(now, now.urgencyAfter(checkpoint));
        }
        checkpoint = now;
    }

    /** Lets go of the file, so that the next poll opens it afresh and trusts no cache. */
    void release() {
        settled = null;
        closeFile();
    }

    /** Gives the descriptor back until the file changes. */
    void closeFile() {
        OpenFile open = file;
        file = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            trouble = e;
        }
    }

    private boolean isCaughtUp() {
        return phase == TailPhase.SEALED || cursor.isCaughtUp();
    }

    /** Whether another poll could bring more, even if nobody writes. */
    boolean isBehind() {
        return phase != TailPhase.GONE
                && trouble == null
                && (phase == TailPhase.UNLINKED ? !isCaughtUp() : settled == null);
    }

    boolean holds(OpenFile other) throws IOException {
        return phase != TailPhase.GONE
                && other.key().equals(key)
                && cursor.fingerprint().endsMatch(other);
    }

    /** Whether a file looks like a copy of this one, made to rotate it. */
    boolean isCopiedTo(OpenFile other) throws IOException {
        long size = other.size();
        return file != null
                && size <= file.size()
                && Fingerprint.of(other, size).endsMatch(file);
    }

    /** Whether it is open and can be read, but has sent nothing lately. */
    boolean needsHeartbeat() {
        return trouble == null && cursor.writer().needsHeartbeat();
    }

    TailPhase phase() {
        return phase;
    }

    /** Where it lives, if it has a name. */
    @Nullable
    Path path() {
        return phase == TailPhase.GONE || phase == TailPhase.UNLINKED ? null : path;
    }

    String key() {
        return key;
    }

    Path origin() {
        return origin;
    }

    Source source() {
        return source;
    }

    boolean isClosed() {
        return status == SourceStatus.CLOSED;
    }

    long sent() {
        return cursor.writer().sent();
    }

    Instant modified() {
        return modified;
    }

    @Nullable
    IOException trouble() {
        return trouble;
    }

    Shipment.Opening opening() {
        return new Shipment.Opening(source, cursor.length());
    }
}
