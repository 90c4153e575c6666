package io.jobsift.processors.incidents;

import io.jobsift.processors.runtime.Deadlines;
import io.jobsift.schemas.Incident;
import io.jobsift.schemas.Report;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Both deciding stages on tables in memory, and all that they publish. */
final class Site implements TimedTables, IncidentSink {
    final List<Incident> published = new ArrayList<>();
    final List<String> forgotten = new ArrayList<>();

    private final List<Map<String, ?>> tables = new ArrayList<>();
    private final ReportFilter filter;
    private final Triage triage;

    Site() {
        this(Deadlines.DEFAULT.expiry());
    }

    Site(Duration expiry) {
        filter = new ReportFilter(this, expiry);
        triage = new Triage(this, this, expiry);
    }

    void see(Report report) {
        filter.see(report).ifPresent(triage::see);
    }

    void tick(Instant now) {
        filter.tick(now);
        triage.tick(now);
    }

    List<Incident> of(Incident.Scope scope) {
        return published.stream().filter(incident -> incident.scope() == scope).toList();
    }

    List<Object> state() {
        return tables.stream().<Object>flatMap(table -> table.values().stream()).toList();
    }

    @Override
    public void publish(Incident incident) {
        published.add(incident);
    }

    @Override
    public void forget(String id) {
        forgotten.add(id);
    }

    @Override
    public <T> TimedTable<T> named(String name, Class<T> type, Function<T, Instant> due) {
        Map<String, T> values = new LinkedHashMap<>();
        tables.add(values);
        return new TimedTable<>() {
            @Override
            public Optional<T> get(String key) {
                return Optional.ofNullable(values.get(key));
            }

            @Override
            public void put(String key, T value) {
                values.put(key, value);
            }

            @Override
            public void remove(String key) {
                values.remove(key);
            }

            @Override
            public void forEachDue(Instant now, BiConsumer<String, T> visitor) {
                values.entrySet().stream()
                        .filter(entry -> !due.apply(entry.getValue()).isAfter(now))
                        .map(Map.Entry::getKey)
                        .toList()
                        .forEach(key -> visitor.accept(key, values.get(key)));
            }
        };
    }
}
