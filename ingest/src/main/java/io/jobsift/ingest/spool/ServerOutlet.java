package io.jobsift.ingest.spool;

import static java.util.Objects.requireNonNull;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.protocol.http.Identity;
import io.jobsift.protocol.http.Receipt;
import io.jobsift.protocol.http.RecordBatch;
import io.jobsift.protocol.http.ServerClient;
import io.jobsift.schemas.ServerAccess;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends through a server, which answers once Kafka has the records. */
public final class ServerOutlet implements Outlet {
    private static final int TOO_MANY_REQUESTS = 429;
    private static final int LONGEST_PAUSE_MILLIS = 1000;
    private static final int MOST_PAUSES = 40;

    /** Each batch waits for Kafka's disk before the next goes, so a whole segment of the spool goes as one. */
    private static final int LARGE_BATCH = 4_000_000;

    /** Proxies commonly refuse a body of over 1 MiB. */
    private static final int SMALL_BATCH = 1_000_000;

    private final Supplier<ServerAccess> address;
    private final Function<Identity, Optional<String>> objection;
    private final Consumer<String> notices;
    private @Nullable ServerClient client;
    private int batchBytes = LARGE_BATCH;

    /**
     * @param address asked at each connection, so that a new login takes effect
     * @param objection why this command must not ship as that identity, if there is a reason
     */
    public ServerOutlet(
            Supplier<ServerAccess> address, Function<Identity, Optional<String>> objection, Consumer<String> notices) {
        this.address = address;
        this.objection = objection;
        this.notices = notices;
    }

    @Override
    public void connect() throws IOException {
        if (client != null) {
            return;
        }
        ServerClient candidate = new ServerClient(address.get());
        Optional<String> reason;
        try {
            reason = objection.apply(candidate.identity());
        } catch (ServerClient.RefusedException e) {
            throw failure(e);
        }
        if (reason.isPresent()) {
            throw new Refusal(reason.get(), null);
        }
        client = candidate;
    }

    @Override
    public void send(List<SpoolRecord> records) throws IOException, InterruptedException {
        connect();
        send(records, batchBytes);
    }

    private void send(List<SpoolRecord> records, int mostBytes) throws IOException, InterruptedException {
        for (byte[] batch : RecordBatch.encode(records, mostBytes)) {
            try {
                shipInTurn(batch)
                        .refused()
                        .forEach(reason -> notices.accept("The server left out a record: " + reason + "."));
            } catch (IOException e) {
                if (batch.length <= SMALL_BATCH || mostBytes == SMALL_BATCH) {
                    throw e;
                }
                // A proxy may hang up on a large body before it can say 413. The size was the trouble if small ones
                // pass.
                send(records, SMALL_BATCH);
                batchBytes = SMALL_BATCH;
                return;
            }
        }
    }

    /** Being told to wait is no trouble, and must not make the batches before this one go again. */
    private Receipt shipInTurn(byte[] batch) throws IOException, InterruptedException {
        for (int pauses = 0; ; pauses++) {
            try {
                return requireNonNull(client).ship(batch);
            } catch (ServerClient.RefusedException e) {
                if (e.status() != TOO_MANY_REQUESTS || pauses == MOST_PAUSES) {
                    throw failure(e);
                }
                Thread.sleep(ThreadLocalRandom.current().nextLong(LONGEST_PAUSE_MILLIS));
            }
        }
    }

    private static IOException failure(ServerClient.RefusedException refused) {
        return refused.isDenial() ? new Refusal(String.valueOf(refused.getMessage()), refused) : refused;
    }

    @Override
    public void disconnect() {
        client = null;
    }
}
