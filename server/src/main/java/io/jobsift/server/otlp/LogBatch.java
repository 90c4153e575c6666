package io.jobsift.server.otlp;

import static java.util.Objects.requireNonNull;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.protocol.redact.Redactor;
import io.jobsift.schemas.Ending;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.JobLine;
import io.jobsift.schemas.Json;
import io.jobsift.schemas.Topic;
import io.jobsift.server.access.Refusal;
import io.jobsift.server.intake.Intake;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the log records of one request into a few blocks of lines for each source. The processors make chunks of
 * those, since only they can give a source its offsets when requests go to several servers.
 */
final class LogBatch {
    private static final int MOST_SOURCES = 4_000;

    /** A block fits a Kafka record even if JSON takes six bytes for every character. */
    private static final int LONGEST_BLOCK = 96 * 1024;

    private final Optional<String> onlyOwner;
    private final Map<Origin, StringBuilder> lines = new LinkedHashMap<>();
    private final Map<JobId, Integer> exitCodes = new LinkedHashMap<>();
    private long rejected;
    private String firstReason = "";

    /** OTLP's {@code ExportLogsPartialSuccess}. */
    record Rejected(long records, String reason) {}

    private record Origin(
            JobId job, @Nullable String host, @Nullable String source) {}

    private LogBatch(Optional<String> onlyOwner) {
        this.onlyOwner = onlyOwner;
    }

    static Intake.Decoded<Rejected> decode(OtlpMessage request, Optional<String> onlyOwner, Redactor redactor) {
        LogBatch batch = new LogBatch(onlyOwner);
        request.forEach(OtlpField.RESOURCE_LOGS, batch::addResource);
        return new Intake.Decoded<>(batch.records(redactor), new Rejected(batch.rejected, batch.firstReason));
    }

    private void addResource(OtlpMessage logs) {
        AtomicReference<LogAttributes> shared = new AtomicReference<>(LogAttributes.NONE);
        logs.forEach(
                OtlpField.RESOURCE,
                resource -> shared.set(LogAttributes.NONE.with(resource, OtlpField.RESOURCE_ATTRIBUTES)));
        logs.forEach(
                OtlpField.SCOPE_LOGS,
                scope -> scope.forEach(
                        OtlpField.LOG_RECORDS,
                        record -> add(
                                requireNonNull(shared.get()).with(record, OtlpField.RECORD_ATTRIBUTES),
                                AnyValues.text(record, OtlpField.BODY))));
    }

    private void add(LogAttributes attributes, Optional<String> body) {
        try {
            JobId job = attributes.job(onlyOwner);
            body.ifPresent(text -> lines.computeIfAbsent(
                            new Origin(
                                    job,
                                    attributes.host().orElse(null),
                                    attributes.source().orElse(null)),
                            _new -> new StringBuilder())
                    .append(text)
                    .append(text.endsWith("\n") ? "" : "\n"));
            attributes.exitCode().ifPresent(code -> exitCodes.merge(job, code, Math::max));
        } catch (IllegalArgumentException e) {
            firstReason = rejected++ == 0 ? e.getMessage() + "." : firstReason;
        }
        if (lines.size() + exitCodes.size() > MOST_SOURCES) {
            throw new Refusal(
                    413, "A batch holds at most " + MOST_SOURCES + " sources and ends. Send smaller batches.");
        }
    }

    private List<SpoolRecord> records(Redactor redactor) {
        List<SpoolRecord> records = new ArrayList<>();
        lines.forEach((origin, text) ->
                blocks(redactor.redact(text.toString())).forEach(block -> records.add(record(origin, block, null))));
        exitCodes.forEach(
                (job, code) -> records.add(record(new Origin(job, null, null), null, Ending.ofExitCode(code))));
        return records;
    }

    /** Cuts after a line's end, or inside a line that is longer than a block. */
    private static List<String> blocks(String text) {
        List<String> blocks = new ArrayList<>();
        int from = 0;
        while (from < text.length()) {
            String most = text.substring(from, Math.min(text.length(), from + LONGEST_BLOCK));
            int length = most.lastIndexOf('\n') + 1;
            blocks.add(length == 0 ? most : most.substring(0, length));
            from += length == 0 ? most.length() : length;
        }
        return blocks;
    }

    private SpoolRecord record(Origin origin, @Nullable String text, @Nullable Ending end) {
        JobId job = origin.job();
        JobLine line = new JobLine(
                JobLine.SCHEMA,
                job.cluster(),
                job.job(),
                job.submitted(),
                job.attempt(),
                job.owner(),
                origin.host(),
                origin.source(),
                text,
                null,
                end,
                onlyOwner.isPresent());
        return new SpoolRecord(Topic.LINES.topicName(), job.address(), Json.bytes(line));
    }
}
