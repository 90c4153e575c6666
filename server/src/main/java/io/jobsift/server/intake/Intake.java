package io.jobsift.server.intake;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.FormatException;
import io.jobsift.server.access.Caller;
import io.jobsift.server.access.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What every route that takes output does around its own format: wait its turn, read the body, store the records. */
public final class Intake {
    public static final int LARGEST_BODY = 16 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

    private final RecordStore store;
    private final Throttle throttle;

    public Intake(RecordStore store, long userBytesPerSecond) {
        this.store = store;
        throttle = new Throttle(userBytesPerSecond, System::nanoTime);
    }

    /** What a format makes of a body, and what it will answer once the records are stored. */
    public record Decoded<A>(List<SpoolRecord> records, A answer) {}

    /** Throws {@link Refusal} unless Kafka has the records. The decoder throws {@link FormatException} for a 400. */
    public <A> A take(Context context, Function<byte[], Decoded<A>> decoder) throws InterruptedException {
        try (Throttle.Permit permit = throttle.admit(Caller.of(context).identity())) {
            byte[] body = body(context, permit);
            Decoded<A> decoded = decoder.apply(body);
            permit.charge(Math.max(0, (long) decoded.records().size() * Throttle.LEAST_RECORD_BYTES - body.length));
            store(decoded.records());
            return decoded.answer();
        } catch (FormatException e) {
            throw new Refusal(400, e.getMessage() + ".");
        } catch (Refusal e) {
            if (e.status() == 429 || e.status() == 503) {
                context.header("Retry-After", "1");
            }
            throw e;
        }
    }

    private void store(List<SpoolRecord> records) throws InterruptedException {
        try {
            store.store(records);
        } catch (IOException e) {
            LOG.warn("A batch was not stored. {}", e.getMessage());
            throw new Refusal(503, "Kafka did not take the batch. Send it again; the server's log says why.");
        }
    }

    private static byte[] body(Context context, Throttle.Permit permit) {
        String encoding = requireNonNullElse(context.header("Content-Encoding"), "identity")
                .toLowerCase(Locale.ROOT);
        if (!encoding.equals("identity") && !encoding.equals("gzip")) {
            throw new Refusal(415, "Send the body as it is, or packed with gzip.");
        }
        if (context.req().getContentLengthLong() <= LARGEST_BODY) {
            try (InputStream in = encoding.equals("gzip")
                    ? new GZIPInputStream(context.req().getInputStream())
                    : context.req().getInputStream()) {
                byte[] body = in.readNBytes(LARGEST_BODY + 1);
                permit.charge(body.length);
                if (body.length <= LARGEST_BODY) {
                    return body;
                }
            } catch (IOException e) {
                throw new Refusal(400, "The body is cut off or damaged (" + e.getMessage() + ").");
            }
        }
        throw new Refusal(
                413, "A body holds at most " + (LARGEST_BODY >> 20) + " MiB, unpacked. Send smaller batches.");
    }
}
