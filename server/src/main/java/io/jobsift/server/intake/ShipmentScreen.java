package io.jobsift.server.intake;

import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipmentValidator;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.protocol.http.Receipt;
import io.jobsift.protocol.http.RecordBatch;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import io.jobsift.server.access.Caller;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides what is stored of a batch from one of jobsift's shippers. */
public final class ShipmentScreen {
    private static final int MOST_REASONS = 10;

    private final Optional<String> onlyOwner;
    private final Redactor redactor;

    public ShipmentScreen(Caller caller, Redactor redactor) {
        this.onlyOwner = caller.onlyOwner();
        this.redactor = redactor;
    }

    /** A record that can never be stored is left out and named, so that it does not block the spool behind it. */
    public Intake.Decoded<Receipt> screen(byte[] batch) {
        List<SpoolRecord> admitted = new ArrayList<>();
        Set<String> refused = new LinkedHashSet<>();
        for (SpoolRecord record : RecordBatch.decode(batch)) {
            try {
                admitted.add(admit(record));
            } catch (FormatException e) {
                refused.add(String.valueOf(e.getMessage()));
            }
        }
        return new Intake.Decoded<>(
                admitted,
                new Receipt(
                        admitted.size(), refused.stream().limit(MOST_REASONS).toList()));
    }

    /** Records are written anew, so that nothing reaches Kafka that was not checked here. */
    private SpoolRecord admit(SpoolRecord record) {
        SpoolRecord admitted;
        if (record.topic().equals(Topic.HOST_MESSAGES.topicName())) {
            HostMessage message = kernelLine(Json.read(record.value(), HostMessage.class));
            admitted = new SpoolRecord(record.topic(), message.key(), Json.bytes(message));
        } else if (!record.topic().equals(Topic.CHUNKS.topicName())) {
            throw new FormatException("Shippers write only job output and kernel messages");
        } else if (record.key().equals(ShipperHeartbeat.KEY)) {
            admitted = new SpoolRecord(
                    record.topic(), record.key(), Frames.encode(owned(Frames.heartbeat(record.value()))));
        } else {
            Shipment shipment = ShipmentValidator.read(record.key(), record.value());
            admitted = new SpoolRecord(
                    record.topic(), record.key(), Frames.encode(redacted(shipment.withJob(owned(shipment.job())))));
        }
        if (admitted.value().length > ShipmentValidator.LARGEST_FRAME) {
            throw new FormatException("A record is over the limit of " + ShipmentValidator.LARGEST_FRAME + " bytes");
        }
        return admitted;
    }

    private JobId owned(JobId job) {
        return onlyOwner
                .map(owner ->
                        new JobId(job.cluster(), job.job(), job.submitted(), job.attempt(), owner, job.step(), true))
                .orElse(job);
    }

    private ShipperHeartbeat owned(ShipperHeartbeat heartbeat) {
        return onlyOwner.isEmpty()
                ? heartbeat
                : new ShipperHeartbeat(
                        heartbeat.jobs().stream().map(this::owned).toList(), null);
    }

    private HostMessage kernelLine(HostMessage message) {
        if (onlyOwner.isPresent()) {
            throw new FormatException("Kernel messages join everyone's jobs, so they need a shipper's token");
        }
        ShipmentValidator.checkName("cluster", message.cluster());
        ShipmentValidator.checkName("host", message.host());
        return new HostMessage(
                message.schema(), message.cluster(), message.host(), message.time(), redactor.redact(message.text()));
    }

    /** The shipper has masked the built-in forms before its spool, but its machine may lack the site's patterns. */
    private Shipment redacted(Shipment shipment) {
        if (shipment instanceof Shipment.Chunk chunk && redactor.hasSitePatterns()) {
            return new Shipment.Chunk(
                    chunk.job(),
                    chunk.source(),
                    chunk.offset(),
                    chunk.readAt(),
                    chunk.writtenAt(),
                    redactor.redact(chunk.bytes()));
        }
        return shipment;
    }
}
