package io.jobsift.cli.query;

import com.fasterxml.jackson.core.type.TypeReference;
import io.jobsift.cli.common.Terminal;
import io.jobsift.config.UserError;
import io.jobsift.schemas.Report;
import io.jobsift.search.client.Page;
import io.jobsift.search.read.LogSource;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jobsift logs}. */
@Command(
        description = {
            "Print a job's output, byte for byte apart from redaction, one file after another.",
            "On a terminal, control characters are replaced."
        })
public final class LogsCommand extends ApiCommand {
    private static final TypeReference<Page<LogSource>> SOURCES = new TypeReference<>() {};
    private static final Duration FOLLOW_EVERY = Duration.ofMillis(500);
    private static final int BUFFER = 1 << 16;

    @Mixin
    private JobArgument job;

    @Option(
            names = {"-f", "--follow"},
            description = "Keep printing until the job is over.")
    private boolean follow;

    @Option(names = "--grep", paramLabel = "TEXT", description = "Only the lines that hold exactly this text.")
    private @Nullable String grep;

    @Option(names = "--source", paramLabel = "NAME", description = "Only this file or pipe, as a report names it.")
    private @Nullable String label;

    private final Map<String, Printed> printed = new LinkedHashMap<>();

    /** How far one source has been printed. */
    private static final class Printed {
        private final LinePrinter lines;
        private long offset;
        private long absent;

        Printed(LinePrinter lines) {
            this.lines = lines;
        }
    }

    @Override
    int run(ApiClient api) throws ApiFailure, InterruptedException {
        Report report = job.find(api, 0).report();
        while (true) {
            // A final report is written after the last of its job's output, so one more round gets it all.
            boolean lastRound = !follow || report.isFinal();
            List<LogSource> sources =
                    api.get(ApiPath.ofJob(report.key(), "/sources"), SOURCES).items();
            for (LogSource source : sources) {
                if (label == null || label.equals(source.label())) {
                    print(api, report.key(), source, lastRound, sources.size() > 1);
                }
            }
            if (Terminal.out().checkError()) {
                return 0;
            }
            if (lastRound) {
                explainSilence(report, sources);
                return 0;
            }
            Thread.sleep(FOLLOW_EVERY.toMillis());
            report = api.get(ApiPath.ofJob(report.key(), ""), JobArgument.REPORT);
        }
    }

    private void print(ApiClient api, String key, LogSource source, boolean lastRound, boolean several)
            throws ApiFailure {
        Printed soFar = printed.computeIfAbsent(
                source.id(),
                _id -> new Printed(
                        new LinePrinter(Terminal.out(), grep, Boolean.getBoolean("jobsift.stdout.terminal"))));
        boolean newGap = source.absent() > soFar.absent;
        soFar.absent = source.absent();
        if (newGap && !lastRound) {
            // It may be a block that OpenSearch has yet to take.
            return;
        }
        if (source.length() > soFar.offset && !Terminal.out().checkError()) {
            if (several && Terminal.stderrIsTerminal() && !follow && grep == null) {
                note("==> " + source.label() + (source.host() == null ? "" : " on " + source.host()) + " <==");
            }
            ApiPath range = ApiPath.ofJob(key, "/log")
                    .with("source", source.id())
                    .with("from", soFar.offset)
                    .with("to", source.length());
            api.send("GET", range, null, answer -> copy(answer.getInputStream(), soFar.lines, follow && several));
            soFar.offset = source.length();
        }
        if (lastRound) {
            soFar.lines.finish();
            if (source.absent() > 0) {
                note(String.format(
                        Locale.ROOT,
                        "%,d bytes of %s are not stored: they were never shipped, or are past retention.",
                        source.absent(),
                        source.label()));
            }
        }
    }

    /** Whether stdout still takes bytes; it stops when a reader such as head has had enough. */
    private static boolean copy(InputStream in, LinePrinter lines, boolean wholeLines) throws IOException {
        try (in) {
            for (byte[] bytes = in.readNBytes(BUFFER); bytes.length > 0; bytes = in.readNBytes(BUFFER)) {
                lines.print(bytes, wholeLines);
                if (Terminal.out().checkError()) {
                    return false;
                }
            }
            return true;
        }
    }

    private void explainSilence(Report report, List<LogSource> sources) {
        if (sources.isEmpty() && report.lines() > 0 && report.isFinal()) {
            throw new UserError("The output of " + report.job()
                    + " is past retention. Its report is still there: see \"jobsift verdict\".");
        }
        if (label != null && printed.isEmpty()) {
            throw new UserError("The job has no source \"" + label + "\". It has "
                    + (sources.isEmpty()
                            ? "none"
                            : sources.stream().limit(20).map(LogSource::label).collect(Collectors.joining(", ")))
                    + ".");
        }
    }
}
