package io.jobsift.ingest.files;

import io.jobsift.ingest.Reasons;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.SourceWriter;
import io.jobsift.schemas.Shipment;
import io.jobsift.schemas.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Sends a source that can only be read from start to end. */
final class StreamSender {
    private final Journal journal;
    private final FileAccess access;
    private final Duration patience;

    StreamSender(Journal journal, FileAccess access, Duration patience) {
        this.journal = journal;
        this.access = access;
        this.patience = patience;
    }

    Position send(Source source, Path origin, InputStream stream) throws IOException {
        FileFacts facts = origin.isAbsolute() && Files.isRegularFile(origin) ? access.stat(origin) : null;
        Fingerprint packed = Fingerprint.EMPTY;
        if (facts != null) {
            try (OpenFile file = access.open(origin)) {
                packed = Fingerprint.of(file, facts.size());
            }
        }
        journal.save(Position.ofStream(source, origin, facts, packed, 0, false));
        journal.open(new Shipment.Opening(source, 0));
        Shipper shipper = journal.shipper();
        SourceWriter writer = new SourceWriter(shipper, journal.job(), source, 0, 0);
        byte[] buffer = new byte[Shipment.Chunk.LARGEST];
        for (int count = read(source, stream, buffer); count >= 0; count = read(source, stream, buffer)) {
            shipper.outbox().awaitRoom(patience);
            writer.write(buffer, 0, count, facts == null ? shipper.clock().instant() : facts.modified());
        }
        writer.finishLine();
        writer.close();
        Position sent = Position.ofStream(source, origin, facts, packed, writer.sent(), true);
        journal.save(sent);
        return sent;
    }

    private int read(Source source, InputStream stream, byte[] buffer) {
        try {
            return stream.read(buffer);
        } catch (IOException e) {
            journal.miss("The end of " + source.label() + " could not be read: " + Reasons.of(e) + ".");
            return -1;
        }
    }
}
