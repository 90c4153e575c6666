package io.jobsift.protocol;

import io.jobsift.schemas.Ending;
import io.jobsift.schemas.FailedStep;
import io.jobsift.schemas.FormatException;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Source;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The limits within which a shipment fits the records that are made of it. Each method throws {@link FormatException}
 * with the reason, so a shipper can refuse at once what the pipeline would refuse later.
 */
public final class ShipmentValidator {
    public static final int LARGEST_FRAME = 768 * 1024;
    private static final int LONGEST_SOURCE_NAME = 4096;

    private ShipmentValidator() {}

    /** Decodes a record that someone else wrote. */
    public static Shipment read(String key, byte[] frame) {
        checkSize(LARGEST_FRAME, "shipment", frame);
        Shipment shipment = Frames.shipment(frame);
        if (!shipment.key().equals(key)) {
            throw new FormatException("The record's key is not its shipment's, which is " + shipment.key());
        }
        check(shipment);
        return shipment;
    }

    public static void check(Shipment shipment) {
        checkName("owner", shipment.job().owner());
        if (shipment instanceof Shipment.OfSource ofSource) {
            check(ofSource.source());
        }
        if (shipment instanceof Shipment.Announced announced) {
            checkLength(LONGEST_SOURCE_NAME, "shipper's name", announced.shipper());
            announced.sources().forEach(opening -> check(opening.source()));
        }
        if (shipment instanceof Shipment.Ended ended) {
            check(ended.ending());
            ended.shippers().forEach(name -> checkLength(LONGEST_SOURCE_NAME, "shipper's name", name));
        }
        if (shipment instanceof Shipment.Chunk chunk) {
            checkSize(Shipment.Chunk.LARGEST, "chunk", chunk.bytes());
            checkEnd(chunk.end());
        }
        if (shipment instanceof Shipment.Gap gap) {
            checkEnd(gap.offset() + gap.length());
        }
    }

    public static void check(Ending ending) {
        checkName("scheduler state", ending.schedulerStateText());
        for (FailedStep step : ending.failedSteps()) {
            checkName("step's id", step.id());
            checkName("step's name", step.name());
            checkName("step's state", Objects.toString(step.state()));
        }
    }

    /** For an owner, a host and the like. */
    public static void checkName(String what, @Nullable String name) {
        checkLength(JobId.LONGEST_NAME, what, name);
    }

    private static void check(Source source) {
        checkLength(LONGEST_SOURCE_NAME, "source's id", source.id());
        checkLength(LONGEST_SOURCE_NAME, "source's name", source.name());
        checkName("source's host", source.host());
    }

    private static void checkLength(int longest, String what, @Nullable String text) {
        if (text != null && text.length() > longest) {
            throw new FormatException("The " + what + " has more than " + longest + " characters");
        }
    }

    private static void checkSize(int limit, String what, byte[] value) {
        if (value.length > limit) {
            throw new FormatException("A " + what + " of " + value.length + " bytes is over the limit of " + limit);
        }
    }

    private static void checkEnd(long end) {
        if (end < 0) {
            throw new FormatException("The shipment ends beyond the largest offset");
        }
    }
}
