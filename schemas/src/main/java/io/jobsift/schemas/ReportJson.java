package io.jobsift.schemas;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the same bytes as {@link Json} does of a {@link Report}, without the mapper, whose start takes longer than
 * checking a short log.
 */
public final class ReportJson {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator out;

    private interface Fields<T> {
        void write(T value) throws IOException;
    }

    private ReportJson(JsonGenerator out) {
        this.out = out;
    }

    public static byte[] bytes(Report report) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            ReportJson json = new ReportJson(out);
            json.object(report, json::report);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void report(Report report) throws IOException {
        plain("schema", report.schema());
        plain("key", report.key());
        plain("cluster", report.cluster());
        plain("job", report.job());
        plain("submitted", report.submitted());
        plain("attempt", report.attempt());
        plain("owner", report.owner());
        plain("revision", report.revision());
        plain("rules_version", report.rulesVersion());
        plain("verdict", report.verdict().name());
        plain("state", report.state().label());
        plain("final", report.isFinal());
        plain("exit_code", report.exitCode());
        plain("signal", report.signal());
        plain("scheduler_state", report.schedulerState());
        plain("lines", report.lines());
        plain("summary", report.summary());
        field("cause", report.cause(), this::finding);
        list("findings", report.findings(), this::finding);
        list("checks", report.checks(), this::check);
        texts("missing", report.missing());
        texts("limits", report.limits());
        field("info", report.info(), this::info);
        field("progress", report.progress(), this::progress);
        field("comparison", report.comparison(), this::comparison);
        field("overrule", report.overrule(), this::overrule);
        field("timing", report.timing(), this::timing);
    }

    private void finding(Finding finding) throws IOException {
        plain("kind", finding.kind() == null ? null : finding.kind().label());
        plain("rule", finding.rule());
        plain("role", finding.role().label());
        plain("title", finding.title());
        plain("source", finding.source());
        plain("line", finding.line());
        plain("text", finding.text());
        plain("count", finding.count());
        plain("processes", finding.processes());
        texts("hosts", finding.hosts());
        plain("ranks", finding.ranks());
        plain("advice", finding.advice());
        plain("reference", finding.reference());
        plain("detail", finding.detail());
        plain("guess", finding.guess());
        time("time", finding.time());
    }

    private void check(Check check) throws IOException {
        plain("name", check.name());
        plain("status", check.status().label());
        plain("detail", check.detail());
    }

    private void info(JobInfo info) throws IOException {
        plain("name", info.name());
        texts("hosts", info.hosts());
        plain("size", info.size());
        plain("time_limit_seconds", info.timeLimitSeconds());
        time("started", info.started());
    }

    private void progress(Progress progress) throws IOException {
        plain("unit", progress.unit());
        plain("done", progress.done());
        plain("total", progress.total());
        plain("per_second", progress.perSecond());
        plain("projected_seconds", progress.projectedSeconds());
        list("points", progress.points(), point -> {
            plain("seconds", point.seconds());
            plain("done", point.done());
        });
    }

    private void comparison(Comparison comparison) throws IOException {
        plain("baseline", comparison.baseline());
        plain("slowdown", comparison.slowdown());
        plain("projected_seconds", comparison.projectedSeconds());
        texts("new", comparison.added());
        texts("gone", comparison.gone());
        field("baseline_progress", comparison.baselineProgress(), this::progress);
    }

    private void overrule(Overrule overrule) throws IOException {
        plain("computed", overrule.computed().name());
        plain("reason", overrule.reason());
        plain("by", overrule.by());
        time("at", overrule.at());
    }

    private void timing(Timing timing) throws IOException {
        time("seen", timing.seen());
        time("updated", timing.updated());
        time("ended", timing.ended());
        time("last_output", timing.lastOutput());
    }

    /** Text, a number or a truth value. */
    private void plain(String name, @Nullable Object value) throws IOException {
        out.writeObjectField(name, value);
    }

    private void time(String name, @Nullable Instant time) throws IOException {
        plain(name, time == null ? null : time.toString());
    }

    private void texts(String name, List<String> texts) throws IOException {
        out.writeFieldName(name);
        out.writeArray(texts.toArray(new String[0]), 0, texts.size());
    }

    private <T> void field(String name, @Nullable T value, Fields<T> fields) throws IOException {
        out.writeFieldName(name);
        if (value == null) {
            out.writeNull();
        } else {
            object(value, fields);
        }
    }

    private <T> void list(String name, List<T> values, Fields<T> fields) throws IOException {
        out.writeArrayFieldStart(name);
        for (T value : values) {
            object(value, fields);
        }
        out.writeEndArray();
    }

    private <T> void object(T value, Fields<T> fields) throws IOException {
        out.writeStartObject();
        fields.write(value);
        out.writeEndObject();
    }
}
