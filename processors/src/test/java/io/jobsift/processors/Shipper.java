package io.jobsift.processors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.protocol.Frames;
import io.jobsift.protocol.LogBlock;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobInfo;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Source;
import io.jobsift.schemas.Topic;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ships one job with one log to a {@link Rig}, and reads what became of it. */
public final class Shipper {
    public static final Source LOG = new Source("log", "job.log", 0, null);
    public static final String CRASH = "double free or corruption (out)\n";

    public final JobId id;

    private final String key;
    private final Rig rig;
    private long length;

    public Shipper(Rig rig, JobId id) {
        this(rig, id, id.keyed(id.owner(), id.owner() != null).key());
    }

    Shipper(Rig rig, JobId id, String key) {
        this.key = key;
        this.rig = rig;
        this.id = id;
    }

    public static String steps(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(step -> "step " + step + "/100\n")
                .collect(Collectors.joining());
    }

    public Shipper start() {
        return start(JobInfo.NONE);
    }

    public Shipper start(JobInfo info) {
        rig.ship(new Shipment.Started(id, info, null));
        return announce(false);
    }

    public Shipper announce(boolean last) {
        rig.ship(new Shipment.Announced(id, "node", List.of(new Shipment.Opening(LOG, length)), last, List.of()));
        return this;
    }

    public Shipper print(String text) {
        return chunk(length, text);
    }

    public Shipper chunk(long offset, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        rig.ship(new Shipment.Chunk(id, LOG, offset, rig.now(), rig.now(), bytes));
        length = Math.max(length, offset + bytes.length);
        return this;
    }

    /** Stays quiet, with heartbeats. */
    public Shipper idle(Duration time) {
        for (long i = time.dividedBy(Shipment.HEARTBEAT_INTERVAL); i > 0; i--) {
            rig.pass(Shipment.HEARTBEAT_INTERVAL);
            rig.ship(new Shipment.Heartbeat(id, LOG, length));
        }
        return this;
    }

    public Shipper close() {
        rig.ship(new Shipment.Closed(id, LOG, length));
        return announce(true);
    }

    public Shipper end(Ending ending) {
        rig.ship(new Shipment.Ended(id, ending, List.of("node")));
        return this;
    }

    public Shipper finish(int exitCode) {
        return close().end(Ending.ofExitCode(exitCode));
    }

    public List<Report> reports() {
        return rig.reports(key);
    }

    public Report report() {
        List<Report> reports = reports();
        assertThat(reports).isNotEmpty();
        return reports.get(reports.size() - 1);
    }

    public List<Event> events() {
        return rig.events(key);
    }

    public long counted() {
        return events().stream()
                .filter(event -> !event.fromKernel())
                .mapToLong(Event::count)
                .sum();
    }

    public String stored(Source source) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        blocks(source).forEach(block -> bytes.writeBytes(block.bytes()));
        return bytes.toString(UTF_8);
    }

    public List<LogBlock> blocks(Source source) {
        return rig.records(Topic.LOGS).stream()
                .map(record -> Frames.logBlock(record.value()))
                .filter(block -> block.job().key().equals(key) && block.source().equals(source))
                .toList();
    }
}
