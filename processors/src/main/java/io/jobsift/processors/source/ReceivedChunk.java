package io.jobsift.processors.source;

import io.jobsift.processors.runtime.Stage;
import io.jobsift.protocol.Shipment;
import io.jobsift.schemas.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A chunk, and when Kafka took it. */
record ReceivedChunk(Shipment.Chunk chunk, long time) {
    /** A longer wait between two chunks is a beat of the job's {@link OutputCadence}, which stage two must see. */
    private static final long MOMENT_MILLIS = 1000;

    /** This one, and as many of the next records as carry its bytes on in the same moment and minute. */
    List<ReceivedChunk> andThoseAfter(List<Stage.Input> next) {
        List<ReceivedChunk> run = new ArrayList<>(List.of(this));
        for (Stage.Input input : next) {
            Shipment.Chunk more = chunkIn(input);
            if (more == null
                    || !more.job().equals(chunk.job())
                    || more.offset() != run.get(run.size() - 1).chunk.end()) {
                break;
            }
            run.add(new ReceivedChunk(more, input.time()));
        }
        return run;
    }

    long minute() {
        return TimeUnit.MILLISECONDS.toMinutes(time);
    }

    long written() {
        return Shipments.written(chunk, time);
    }

    /** From the shipper's clock to Kafka's. */
    long delay() {
        return time - chunk.readAt().toEpochMilli();
    }

    private Shipment.@Nullable Chunk chunkIn(Stage.Input input) {
        boolean together = input.time() >= time
                && input.time() - time < MOMENT_MILLIS
                && TimeUnit.MILLISECONDS.toMinutes(input.time()) == minute();
        try {
            return together && input.reread() == null && Shipments.read(input) instanceof Shipment.Chunk next
                    ? next
                    : null;
        } catch (FormatException e) {
            // It goes to the dead letters in its own turn.
            return null;
        }
    }
}
