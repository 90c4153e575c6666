package io.jobsift.ingest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.ingest.spool.Outlet;
import io.jobsift.ingest.spool.Spool;
import io.jobsift.protocol.Frames;
import io.jobsift.protocol.Shipment;
import io.jobsift.protocol.ShipperHeartbeat;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps what it is sent, and puts sources together as the pipeline does. */
public final class FakeKafka implements Outlet {
    private final List<SpoolRecord> entries = new ArrayList<>();
    private volatile boolean away;

    public void setAway(boolean away) {
        this.away = away;
    }

    public Shipper shipper(Path home, long limit, Clock clock) {
        return new Shipper(home, Spool.open(home, limit, this, _notice -> {}), Redactor.BUILT_IN, clock, _notice -> {});
    }

    @Override
    public void connect() throws IOException {
        if (away) {
            throw new IOException("Kafka is away.");
        }
    }

    @Override
    public synchronized void send(List<SpoolRecord> sent) throws IOException {
        connect();
        entries.addAll(sent);
    }

    @Override
    public void disconnect() {}

    public synchronized List<SpoolRecord> entries() {
        return List.copyOf(entries);
    }

    public <T extends Shipment> List<T> all(Class<T> type) {
        return entries().stream()
                .filter(entry -> !entry.key().equals(ShipperHeartbeat.KEY))
                .map(entry -> Frames.shipment(entry.value()))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    public List<ShipperHeartbeat> heartbeats() {
        return entries().stream()
                .filter(entry -> entry.key().equals(ShipperHeartbeat.KEY))
                .map(entry -> Frames.heartbeat(entry.value()))
                .toList();
    }

    public Set<String> missing() {
        return all(Shipment.Announced.class).stream()
                .flatMap(announced -> announced.missing().stream())
                .collect(Collectors.toSet());
    }

    /** Each source's text by its label, with {@code ?} for each byte of a gap. Fails on a jump in offsets. */
    public Map<String, String> texts(int attempt) {
        Map<Source, StringBuilder> texts = new HashMap<>();
        for (Shipment.OfSource shipment : all(Shipment.OfSource.class)) {
            if (shipment.job().attempt() != attempt) {
                continue;
            }
            StringBuilder text = texts.computeIfAbsent(shipment.source(), _source -> new StringBuilder());
            if (shipment instanceof Shipment.Chunk chunk) {
                add(text, chunk.offset(), new String(chunk.bytes(), ISO_8859_1));
            } else if (shipment instanceof Shipment.Gap gap) {
                add(text, gap.offset(), "?".repeat((int) gap.length()));
            } else if (shipment instanceof Shipment.Closed closed) {
                add(text, closed.length(), "");
            }
        }
        return texts.entrySet().stream()
                .filter(entry -> entry.getValue().length() > 0)
                .collect(Collectors.toMap(
                        entry -> entry.getKey().label(),
                        entry -> entry.getValue().toString()));
    }

    private static void add(StringBuilder text, long offset, String part) {
        assertThat(offset).as("the next offset").isLessThanOrEqualTo(text.length());
        text.append(part, (int) Math.min(part.length(), text.length() - offset), part.length());
    }
}
