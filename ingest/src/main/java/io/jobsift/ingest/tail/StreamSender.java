package io.jobsift.ingest.tail;

import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.SourceWriter;
import io.jobsift.ingest.checkpoint.SourceCheckpoint;
import io.jobsift.ingest.file.FileAccess;
import io.jobsift.ingest.file.FileFacts;
import io.jobsift.ingest.file.Fingerprint;
import io.jobsift.ingest.file.OpenFile;
import io.jobsift.ingest.spool.DeferredWrites;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Sends a source that can only be read from start to end. */
final class StreamSender {
    private final AttemptPublisher publisher;
    private final FileAccess access;
    private final Duration patience;

    StreamSender(AttemptPublisher publisher, FileAccess access, Duration patience) {
        this.publisher = publisher;
        this.access = access;
        this.patience = patience;
    }

    SourceCheckpoint send(Source source, Path origin, InputStream stream) throws IOException {
        FileFacts facts = origin.isAbsolute() && Files.isRegularFile(origin) ? access.stat(origin) : null;
        Fingerprint packed = Fingerprint.EMPTY;
        if (facts != null) {
            try (OpenFile file = access.open(origin)) {
                packed = Fingerprint.of(file, facts.size());
            }
        }
        publisher.saveNow(SourceCheckpoint.ofStream(source, origin, facts, packed, 0, false));
        publisher.open(new Shipment.Opening(source, 0));
        Shipper shipper = publisher.shipper();
        SourceWriter writer = new SourceWriter(shipper, publisher.job(), source, 0, 0);
        byte[] buffer = new byte[Shipment.Chunk.LARGEST];
        for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
            shipper.spool().awaitRoom(patience);
            writer.write(buffer, 0, count, facts == null ? shipper.clock().instant() : facts.modified());
        }
        writer.finishLine();
        writer.close();
        SourceCheckpoint sent = SourceCheckpoint.ofStream(source, origin, facts, packed, writer.sent(), true);
        publisher.save(sent, DeferredWrites.Urgency.SOON);
        return sent;
    }
}
