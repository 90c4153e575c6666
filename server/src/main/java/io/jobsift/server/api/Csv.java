package io.jobsift.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Report;
import io.jobsift.schemas.Role;
import io.jobsift.schemas.Timing;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** A table whose cells stay text in a spreadsheet and in a terminal. */
final class Csv<T> {
    static final Csv<Report> JOBS = new Csv<>(List.of(
            new Column<>("cluster", Report::cluster),
            new Column<>("job", Report::job),
            new Column<>("attempt", Report::attempt),
            new Column<>("owner", Report::owner),
            new Column<>("name", report -> report.info().name()),
            new Column<>("verdict", Report::verdict),
            new Column<>("computed_verdict", Report::computedVerdict),
            new Column<>("state", report -> report.state().label()),
            new Column<>("final", Report::isFinal),
            new Column<>("exit_code", Report::exitCode),
            new Column<>("lines", Report::lines),
            new Column<>("summary", Report::summary),
            part(
                    "kind",
                    Report::cause,
                    cause -> cause.kind() == null ? null : cause.kind().label()),
            part("rule", Report::cause, Finding::rule),
            part("source", Report::cause, Finding::source),
            part("line", Report::cause, Finding::line),
            part("text", Report::cause, Finding::text),
            part("hosts", Report::cause, cause -> String.join(" ", cause.hosts())),
            new Column<>(
                    "checks",
                    report -> report.checks().stream()
                            .map(check -> check.name() + ": " + check.status().label())
                            .collect(Collectors.joining("; "))),
            part("overruled_by", Report::overrule, Overrule::by),
            part("overruled_at", Report::overrule, Overrule::at),
            part("overruled_because", Report::overrule, Overrule::reason),
            part("seen", Report::timing, Timing::seen),
            part("ended", Report::timing, Timing::ended),
            new Column<>("key", Report::key)));

    static final Csv<Event> EVENTS = new Csv<>(List.of(
            new Column<>("time", Event::time),
            new Column<>("cluster", Event::cluster),
            new Column<>("job", Event::job),
            new Column<>("attempt", Event::attempt),
            new Column<>("owner", Event::owner),
            new Column<>("source", Event::source),
            new Column<>("line", Event::line),
            new Column<>("count", Event::count),
            new Column<>("processes", Event::processes),
            new Column<>("hosts", event -> String.join(" ", event.host())),
            new Column<>("rule", Event::rule),
            part("kind", Event::kind, CauseKind::label),
            part("role", Event::role, Role::label),
            new Column<>("folded", Event::folded),
            new Column<>("text", Event::text),
            new Column<>(
                    "ranks",
                    event -> event.rank().stream()
                            .map(ranks -> ranks.gte() == ranks.lte()
                                    ? Integer.toString(ranks.gte())
                                    : ranks.gte() + "-" + ranks.lte())
                            .collect(Collectors.joining(" ")))));

    /** Also after a semicolon, where a spreadsheet in many locales begins a new cell. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[=+\\-@])");

    private final List<Column<T>> columns;

    private record Column<T>(String name, Function<T, @Nullable Object> value) {}

    private Csv(List<Column<T>> columns) {
        this.columns = columns;
    }

    private static <T, P> Column<T> part(
            String name, Function<T, @Nullable P> part, Function<P, @Nullable Object> value) {
        return new Column<>(
                name, row -> Optional.ofNullable(part.apply(row)).map(value).orElse(null));
    }

    void write(Export<T> export, OutputStream out) throws IOException {
        CSVPrinter printer = new CSVPrinter(new OutputStreamWriter(out, UTF_8), CSVFormat.RFC4180);
        printer.printRecord(columns.stream().map(Column::name).toList());
        for (Iterator<T> each = export.items().iterator(); each.hasNext(); ) {
            T row = each.next();
            printer.printRecord(columns.stream()
                    .map(column -> cell(column.value().apply(row)))
                    .toList());
        }
        Optional<String> cut = export.cut();
        if (cut.isPresent()) {
            printer.printRecord(Stream.concat(
                            Stream.of("# " + cut.get()), Collections.nCopies(columns.size() - 1, "").stream())
                    .toList());
        }
        printer.flush();
    }

    private static String cell(@Nullable Object value) {
        return value instanceof String text
                ? FORMULA.matcher(Printable.of(text)).replaceAll("$1'")
                : Objects.toString(value, "");
    }
}
