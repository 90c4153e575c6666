package io.jobsift.ingest.kernel;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.ingest.IoFailures;
import io.jobsift.ingest.Shipper;
import io.jobsift.ingest.StateFile;
import io.jobsift.ingest.ThisHost;
import io.jobsift.ingest.spool.DeferredWrites;
import io.jobsift.schemas.HostMessage;
import io.jobsift.schemas.Ids;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends kernel messages, and remembers how far it got. */
public final class KernelShipper {
    private static final int LONGEST_TEXT = 4096;

    /** A log that many nodes write to is not in order, so a restart repeats this much. The pipeline drops repeats. */
    private static final Duration OVERLAP = Duration.ofMinutes(10);

    private final Shipper shipper;
    private final String cluster;
    private final @Nullable String host;
    private final @Nullable Path stateFile;
    private final Instant since;
    private long sent;

    record State(int schema, Instant newest) {}

    /**
     * @param host overrides the name in the log
     * @param logName tells this log's state from another's; null to keep none
     * @param earliest older messages are left out
     */
    public KernelShipper(
            Shipper shipper, String cluster, @Nullable String host, @Nullable String logName, Instant earliest)
            throws IOException {
        this.shipper = shipper;
        this.cluster = cluster;
        this.host = host;
        this.stateFile = logName == null
                ? null
                : shipper.home().resolve("kernel").resolve(Ids.of(cluster, ThisHost.name(), logName) + ".json");
        this.since = stateFile == null
                ? earliest
                : StateFile.read(stateFile, State.class)
                        .map(state -> state.newest().minus(OVERLAP))
                        .filter(earliest::isBefore)
                        .orElse(earliest);
    }

    /** The time of the oldest message that is still wanted. */
    public Instant since() {
        return since;
    }

    public long sent() {
        return sent;
    }

    /** Sends what the log has ready, if the spool has room. Returns whether there was anything. */
    public boolean tick(KernelLog log) throws IOException, InterruptedException {
        if (!shipper.spool().hasRoom()) {
            return false;
        }
        List<KernelLine> lines = log.poll();
        Instant newest = Instant.MIN;
        for (KernelLine line : lines) {
            if (!line.time().isBefore(since)) {
                send(line);
                newest = line.time();
            }
        }
        if (stateFile != null && newest.isAfter(since)) {
            Instant reached = Collections.min(List.of(newest, shipper.clock().instant()));
            shipper.spool()
                    .deferredWrites()
                    .add(stateFile, DeferredWrites.Urgency.SOON, () -> remember(stateFile, reached));
        }
        shipper.spool().deferredWrites().writeDue();
        return !lines.isEmpty();
    }

    private void send(KernelLine line) {
        String named = line.host() == null ? ThisHost.name() : ThisHost.withoutDomain(line.host());
        String text = shipper.redactor().redact(line.text());
        shipper.spool()
                .add(new HostMessage(
                        HostMessage.SCHEMA,
                        cluster,
                        requireNonNullElse(host, named),
                        line.time(),
                        text.substring(0, Math.min(text.length(), LONGEST_TEXT))));
        sent++;
    }

    private void remember(Path file, Instant newest) {
        try {
            StateFile.write(file, new State(StateFile.SCHEMA, newest));
        } catch (IOException e) {
            shipper.notices()
                    .accept("Cannot write " + file + " (" + IoFailures.of(e) + "), so a restart will repeat messages.");
        }
    }
}
