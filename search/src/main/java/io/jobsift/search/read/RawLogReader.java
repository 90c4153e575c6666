package io.jobsift.search.read;

import static java.util.Objects.requireNonNullElse;

import io.jobsift.search.client.Aggregations;
import io.jobsift.search.client.Connection;
import io.jobsift.search.client.CursorOrder;
import io.jobsift.search.client.Index;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.Queries;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.StoredBlock;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch._types.aggregations.Aggregate;
import org.opensearch.client.opensearch._types.aggregations.Aggregation;
import org.opensearch.client.opensearch._types.aggregations.StringTermsBucket;
import org.opensearch.client.opensearch._types.query_dsl.Query;

/** Raw output, by the job's key. */
public final class RawLogReader {
    public static final int MOST_LINES = 1000;

    private static final int MOST_SOURCES = 20_000;
    private static final int MOST_NAMESAKES_TRIED = 64;
    /** Blocks hold one byte or 256 KiB, so a request is limited both by their number and by the bytes it spans. */
    private static final int BLOCKS_PER_REQUEST = 2000;

    private static final long BYTES_PER_REQUEST = 4 << 20;
    /** A progress bar can make one line of gigabytes. */
    private static final long MOST_BYTES_FOR_LINES = 64 << 20;

    private static final CursorOrder BY_OFFSET =
            new CursorOrder(CursorOrder.rising("offset"), CursorOrder.falling("end"));
    private static final int BLOCKS_PER_SCAN = 256;
    private static final CursorOrder BY_SOURCE = new CursorOrder(
            CursorOrder.alphabetical("source_id"), CursorOrder.rising("offset"), CursorOrder.falling("end"));
    private static final Comparator<LogSource> BY_NAME = Comparator.comparing(
                    (LogSource source) -> source.label().replaceFirst("#\\d+$", ""))
            .thenComparing(source -> source.label().length())
            .thenComparing(LogSource::label)
            .thenComparing(source -> requireNonNullElse(source.host(), ""))
            .thenComparing(LogSource::id);

    private final Connection connection;

    RawLogReader(Connection connection) {
        this.connection = connection;
    }

    /** By name and generation; empty for a job that the viewer may not see. */
    public List<LogSource> sources(Viewer viewer, String key) {
        return sources(ofJob(viewer, key));
    }

    private List<LogSource> sources(Query matching) {
        Aggregation sources = Aggregations.values(
                "source_id",
                MOST_SOURCES + 1,
                Map.of(
                        "label",
                        Aggregations.values("label", 1, Map.of()),
                        "host",
                        Aggregations.values("host", 1, Map.of()),
                        "end",
                        Aggregations.max("end"),
                        "stored",
                        Aggregations.sum("length"),
                        "lines",
                        Aggregations.max("last_line")));
        List<StringTermsBucket> found =
                Aggregations.buckets(connection.aggregate(Index.LOGS, matching, Map.of("sources", sources)), "sources");
        if (found.size() > MOST_SOURCES) {
            throw new QueryException("The job has more than " + MOST_SOURCES + " files, too many to list. Use search.");
        }
        return found.stream().map(RawLogReader::source).sorted(BY_NAME).toList();
    }

    private static LogSource source(StringTermsBucket bucket) {
        Map<String, Aggregate> facts = bucket.aggregations();
        long end = Aggregations.whole(facts, "end");
        return new LogSource(
                bucket.key(),
                Aggregations.commonest(facts, "label").orElse(bucket.key()),
                Aggregations.commonest(facts, "host").orElse(null),
                end,
                Math.max(0, end - Aggregations.whole(facts, "stored")),
                Aggregations.whole(facts, "lines"));
    }

    /** Writes the stored bytes of a source from one offset up to another, such as 0 and its length. */
    public void copy(Viewer viewer, String key, String sourceId, long from, long to, OutputStream out)
            throws IOException {
        Query source = Queries.all(
                ofJob(viewer, key), Queries.is("source_id", sourceId), Queries.between("offset", null, to - 1));
        long position = from;
        while (position < to) {
            List<StoredBlock> blocks = blocksAfter(source, position);
            if (blocks.isEmpty()) {
                return;
            }
            for (StoredBlock block : blocks) {
                long start = Math.max(position, block.offset());
                long end = Math.min(to, block.end());
                if (start < end) {
                    out.write(block.bytes(), (int) (start - block.offset()), (int) (end - start));
                }
                position = Math.max(position, block.end());
            }
        }
    }

    /** The id of the source that has the quoted line. Empty if it is not stored, or none of several namesakes has it. */
    public Optional<String> sourceOf(Viewer viewer, String key, Quote quote) {
        List<LogSource> namesakes = sources(Queries.all(ofJob(viewer, key), Queries.is("label", quote.label())));
        return namesakes.stream()
                .sorted(Comparator.comparing((LogSource source) -> source.lines() < quote.line())
                        .thenComparing(source -> !Objects.equals(source.host(), quote.host())))
                .limit(MOST_NAMESAKES_TRIED)
                .map(LogSource::id)
                .filter(id -> namesakes.size() == 1
                        || quote.text().isEmpty()
                        || quote.line() < 1
                        || lines(viewer, key, id, quote.line(), 1, quote).stream()
                                .anyMatch(line -> quote.indexIn(line.text()) >= 0))
                .findFirst();
    }

    /** Up to {@code count} lines from the line {@code first}. The line of {@code quote} is sure to show its text. */
    public List<LogLine> lines(
            Viewer viewer, String key, String sourceId, long first, int count, @Nullable Quote quote) {
        if (first < 1 || first > Long.MAX_VALUE - MOST_LINES || count < 1 || count > MOST_LINES) {
            throw new QueryException("Lines are numbered from 1, and 1 to " + MOST_LINES + " can be read at a time.");
        }
        long last = first + count - 1;
        Query holding = Queries.all(
                ofJob(viewer, key),
                Queries.is("source_id", sourceId),
                Queries.between("last_line", first, null),
                Queries.between("first_line", null, last));
        LineRangeCollector collector = new LineRangeCollector(first, last, quote);
        BlockLines text = new BlockLines(collector, () -> head(viewer, key, sourceId));
        List<StoredBlock> blocks = blocks(holding, 1);
        long limit = blocks.isEmpty() ? 0 : blocks.get(0).offset() + MOST_BYTES_FOR_LINES;
        while (!blocks.isEmpty()) {
            blocks.forEach(text::add);
            blocks = text.number() <= last && text.position() < limit
                    ? blocksAfter(holding, text.position())
                    : List.of();
        }
        text.end(text.position() >= limit);
        return collector.lines();
    }

    /** Reads what a job printed in a time, one source after another. {@code beforeEach} learns whose text comes next. */
    void scan(Viewer viewer, String key, TimeRange time, BlockLines.Sink sink, Consumer<StoredBlock> beforeEach) {
        Query matching = Queries.all(ofJob(viewer, key), Queries.within("time", time));
        String sourceId = "";
        BlockLines text = null;
        String after = null;
        do {
            Paging paging = new Paging(BLOCKS_PER_SCAN, after);
            Page<StoredBlock> page = BY_SOURCE.page(
                    connection.search(
                            Index.LOGS,
                            StoredBlock.class,
                            search -> BY_SOURCE.request(search, paging).query(matching)),
                    paging);
            for (StoredBlock block : page.items()) {
                if (text == null || !block.sourceId().equals(sourceId)) {
                    if (text != null) {
                        text.end(false);
                    }
                    sourceId = block.sourceId();
                    text = new BlockLines(sink, () -> head(viewer, key, block.sourceId()));
                }
                beforeEach.accept(block);
                text.add(block);
            }
            after = page.next();
        } while (after != null);
        if (text != null) {
            text.end(false);
        }
    }

    private byte[] head(Viewer viewer, String key, String sourceId) {
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        try {
            copy(viewer, key, sourceId, 0, BlockLines.HEAD, head);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return head.toByteArray();
    }

    /** The next blocks that reach past the position, also beyond a gap. */
    private List<StoredBlock> blocksAfter(Query source, long position) {
        Query rest = Queries.all(source, Queries.between("end", position + 1, null));
        List<StoredBlock> near = blocks(
                Queries.all(
                        rest,
                        Queries.between(
                                "offset", null, position + Math.min(BYTES_PER_REQUEST, Long.MAX_VALUE - position))),
                BLOCKS_PER_REQUEST);
        return near.isEmpty() ? blocks(rest, 1) : near;
    }

    private List<StoredBlock> blocks(Query query, int most) {
        return CursorOrder.documents(connection.search(
                Index.LOGS,
                StoredBlock.class,
                search -> search.query(query).sort(BY_OFFSET.options()).size(most)));
    }

    private static Query ofJob(Viewer viewer, String key) {
        return Queries.all(Queries.visibleTo(viewer, "owner"), Queries.is("key", key));
    }
}
