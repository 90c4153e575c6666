package io.jobsift.processors.incidents;

import static java.util.Objects.requireNonNull;

import io.jobsift.schemas.Json;
import io.jobsift.schemas.Report;
import java.time.Duration;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Runs a {@link ReportFilter} beside the job stage, and keys what it sees by cluster. */
final class ReportFilterStage extends ContextualProcessor<String, Report, String, byte[]> {
    static final String STORE = "incident-lookout";

    private final StageClock clock = new StageClock();
    private final Duration expiry;
    private @Nullable ReportFilter filter;

    ReportFilterStage(Duration expiry) {
        this.expiry = expiry;
    }

    @Override
    public void init(ProcessorContext<String, byte[]> context) {
        super.init(context);
        ReportFilter started = new ReportFilter(StoreShelf.in(context.getStateStore(STORE)), expiry);
        context.schedule(StageClock.TICK, PunctuationType.WALL_CLOCK_TIME, wall -> started.tick(clock.tick(wall)));
        filter = started;
    }

    @Override
    public void process(Record<String, Report> record) {
        if (record.value() == null) {
            return;
        }
        requireNonNull(filter).see(record.value()).ifPresent(sighting -> {
            clock.saw(sighting.at());
            context()
                    .forward(new Record<>(
                            sighting.cluster(), Json.bytes(sighting), context().currentSystemTimeMs()));
        });
    }
}
