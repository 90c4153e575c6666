package io.jobsift.search.read;

import io.jobsift.schemas.Event;
import io.jobsift.schemas.Finding;
import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.language.Clause;
import io.jobsift.search.language.Field;
import io.jobsift.search.language.TextTerm;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/**
 * Settles the events of which the index cannot say whether they match. It holds words without their marks, so some
 * events are judged by their text. A folded event keeps one text of many, so its lines are counted again in the raw log.
 * Each has a budget, beyond which the index's guess stands and the answer says so.
 */
final class Settlement {
    private static final int MOST_EVENTS = 5000;
    private static final long MOST_BYTES = 256 << 20;

    /** A request and a block cost about as much as reading so many bytes. */
    private static final long LEAST_BYTES_OF_A_JOB = 2 << 20;

    private static final long LEAST_BYTES_OF_A_BLOCK = 4 << 10;
    private static final int MOST_JOBS = (int) (MOST_BYTES / LEAST_BYTES_OF_A_JOB);
    private static final int MOST_RECOUNTED_HITS = 50_000;
    private static final long MOST_LINES = 500_000;

    private static final Query FOLDED = Queries.is(Field.FOLDED.label(), "true");
    private static final Query MIXED = Queries.is(Field.TEMPLATE.label(), Event.OTHER_TEMPLATES);
    private static final Query CUT = Queries.is("cut", "true");
    private static final Query OF_A_KERNEL = Queries.wildcard(Field.SOURCE.label(), Finding.KERNEL + "*");

    /** Which events may hide a match that has no word in common with the text that they keep. */
    enum Depth {
        /** None: only other numbers are looked for. */
        NUMBERS,
        /** Those that count a job's messages beyond the cap on templates. */
        MESSAGES,
        /** Those too whose text is cut. */
        LONG_LINES
    }

    private final Connection connection;
    private final Viewer viewer;
    private final TimeRange time;
    private final Clause clause;
    private final Query scope;
    private final List<Query> replaced = new ArrayList<>();
    private final List<Event> recounted = new ArrayList<>();
    private final List<String> confirmed = new ArrayList<>();
    private final List<String> refuted = new ArrayList<>();
    private long linesLeft = MOST_LINES;

    private Settlement(Connection connection, Viewer viewer, TimeRange time, Clause clause) {
        this.connection = connection;
        this.viewer = viewer;
        this.time = time;
        this.clause = clause;
        this.scope = EventSearch.scope(viewer, time);
    }

    /**
     * All that matches.
     *
     * @param indexed the events that do
     * @param recounted the hits that stand in for events
     * @param confirmed some text was seen to match
     * @param unsettledLines those that were left to the index's guess
     */
    record Result(Query indexed, List<Event> recounted, boolean confirmed, long unsettledLines) {}

    static Result of(Connection connection, Viewer viewer, TimeRange time, Clause clause, Depth depth) {
        return new Settlement(connection, viewer, time, clause).settle(depth);
    }

    private Result settle(Depth depth) {
        List<Query> open = new ArrayList<>();
        List<Query> hiding = hiding(depth);
        if (!hiding.isEmpty() && recount(Queries.any(hiding))) {
            open.add(Queries.any(hiding));
        }
        Query kept = Queries.all(scope, Queries.not(Queries.any(replaced)));
        if (!clause.terms(true).allMatch(TextTerm::indexDecides)) {
            Query doubtful =
                    undecided(TextTerm::candidates, term -> term.indexDecides() ? term.candidates() : Queries.NOTHING);
            if (judge(Queries.all(kept, doubtful)) == MOST_EVENTS) {
                open.add(Queries.all(doubtful, Queries.not(withIds(confirmed)), Queries.not(withIds(refuted))));
            }
        }
        Query guessed =
                Queries.all(clause.query(TextTerm::candidates, TextTerm::candidates), Queries.not(withIds(refuted)));
        return new Result(
                Queries.all(kept, Queries.any(guessed, withIds(confirmed))),
                List.copyOf(recounted),
                !confirmed.isEmpty() || !recounted.isEmpty(),
                open.isEmpty() ? 0 : lines(Queries.all(kept, Queries.any(open))));
    }

    /** The events that may match and are not sure to, given the same of each text. */
    private Query undecided(Function<TextTerm, Query> possible, Function<TextTerm, Query> certain) {
        return Queries.all(clause.query(possible, certain), Queries.not(clause.query(certain, possible)));
    }

    /** The events whose one text does not tell how many of their lines match. */
    private List<Query> hiding(Depth depth) {
        List<Query> hiding = new ArrayList<>();
        if (clause.terms(true).anyMatch(TextTerm::variesInATemplate)) {
            hiding.add(Queries.all(
                    FOLDED,
                    Queries.not(MIXED),
                    undecided(
                            TextTerm::candidatesWithAnyNumbers,
                            term -> term.indexDecides() && !term.variesInATemplate()
                                    ? term.candidates()
                                    : Queries.NOTHING)));
        }
        if (depth != Depth.NUMBERS && clause.terms(true).findAny().isPresent()) {
            hiding.add(Queries.all(
                    depth == Depth.LONG_LINES ? Queries.any(MIXED, CUT) : MIXED,
                    undecided(_term -> Queries.EVERYTHING, _term -> Queries.NOTHING)));
        }
        return hiding;
    }

    /** Recounts the jobs of the newest of these events, as far as the budget goes. False if there are none. */
    private boolean recount(Query hiding) {
        Map<String, Map<String, Event>> byJob = new LinkedHashMap<>();
        for (Event event : newest(Queries.all(scope, hiding))) {
            if (byJob.size() < MOST_JOBS || byJob.containsKey(event.key())) {
                byJob.computeIfAbsent(event.key(), _key -> new HashMap<>()).putIfAbsent(event.template(), event);
            }
        }
        if (byJob.isEmpty()) {
            return false;
        }
        Map<String, StringTermsBucket> stored = storedLogs(byJob.keySet());
        long budget = MOST_BYTES;
        for (Map.Entry<String, Map<String, Event>> job : byJob.entrySet()) {
            StringTermsBucket log = stored.get(job.getKey());
            if (log != null && linesLeft > 0 && cost(log) <= budget) {
                budget -= cost(log);
                recount(
                        job.getKey(),
                        job.getValue(),
                        Instant.ofEpochMilli(Aggregations.whole(log.aggregations(), "first")));
            }
        }
        return true;
    }

    private Map<String, StringTermsBucket> storedLogs(Set<String> keys) {
        Map<String, Aggregate> results = connection.aggregate(
                Index.LOGS,
                Queries.all(Queries.oneOf("key", keys), Queries.within("time", time)),
                Map.of(
                        "jobs",
                        Aggregations.valuesAmong(
                                "key",
                                keys,
                                Map.of("bytes", Aggregations.sum("length"), "first", Aggregations.min("time")))));
        return Aggregations.buckets(results, "jobs").stream()
                .collect(Collectors.toMap(StringTermsBucket::key, Function.identity()));
    }

    private static long cost(StringTermsBucket log) {
        long bytes = Math.max(Aggregations.whole(log.aggregations(), "bytes"), log.docCount() * LEAST_BYTES_OF_A_BLOCK);
        return Math.max(LEAST_BYTES_OF_A_JOB, bytes);
    }

    private void recount(String key, Map<String, Event> byTemplate, Instant firstBlock) {
        Recount recount = new Recount(clause, byTemplate, MOST_RECOUNTED_HITS - recounted.size(), linesLeft);
        new RawLogReader(connection).scan(viewer, key, time, recount, recount::enter);
        linesLeft -= recount.linesRead();
        recount.hits().ifPresent(hits -> {
            recounted.addAll(hits);
            replaced.add(Queries.all(
                    Queries.is(Field.KEY.label(), key),
                    byTemplate.containsKey(Event.OTHER_TEMPLATES)
                            ? Queries.not(OF_A_KERNEL)
                            : Queries.oneOf(Field.TEMPLATE.label(), byTemplate.keySet()),
                    // Raw logs are dropped by the day, and sooner than events.
                    Queries.within("time", new TimeRange(firstBlock.truncatedTo(ChronoUnit.DAYS), null))));
        });
    }

    /** Judges the newest of these events by their text, and returns how many. */
    private int judge(Query doubtful) {
        List<Event> events = newest(doubtful);
        events.forEach(event -> (clause.matches(event) ? confirmed : refuted).add(event.id()));
        return events.size();
    }

    private List<Event> newest(Query query) {
        return CursorOrder.documents(connection.search(
                Index.EVENTS,
                Event.class,
                search ->
                        search.query(query).sort(Matches.NEWEST_FIRST.options()).size(MOST_EVENTS)));
    }

    private long lines(Query query) {
        return Aggregations.whole(connection.aggregate(Index.EVENTS, query, Matches.COUNTING_LINES), Matches.LINES);
    }

    private static Query withIds(List<String> ids) {
        return Queries.oneOf("id", ids);
    }
}
