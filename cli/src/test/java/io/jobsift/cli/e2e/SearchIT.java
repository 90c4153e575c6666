package io.jobsift.cli.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import io.jobsift.schemas.CauseKind;
import io.jobsift.schemas.Event;
import io.jobsift.schemas.JobId;
import io.jobsift.schemas.Topic;
import io.jobsift.search.client.Page;
import io.jobsift.search.client.Paging;
import io.jobsift.search.client.QueryException;
import io.jobsift.search.client.TimeRange;
import io.jobsift.search.client.Viewer;
import io.jobsift.search.indexer.Indexer;
import io.jobsift.search.indexer.Retention;
import io.jobsift.search.read.CauseCost;
import io.jobsift.search.read.EventQuery;
import io.jobsift.search.read.LogLine;
import io.jobsift.search.read.LogSource;
import io.jobsift.search.read.Overview;
import io.jobsift.search.read.Search;
import io.jobsift.search.read.SearchHits;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The indexer and the reads, against the real OpenSearch. */
class SearchIT {
    private static final Instant NOW = Instant.now();
    private static final JobId JOB = IndexedRecords.newJob("language");

    private static IndexedRecords records;
    private static Search search;

    @BeforeAll
    static void indexAJob() {
        records = new IndexedRecords(Stack.shared());
        search = records.search();
        records.event(
                JOB, NOW.minusSeconds(7200), 1, "PMIX ERROR: NOMEM in file ../src/gds_shmem.c at line 1966", 36, false);
        records.event(JOB, NOW, 2, "open(/scratch/a.h5): No such file or directory", 2, false);
        records.event(JOB, NOW, 3, "directory made; module not found", 3, false);
        records.event(JOB, NOW, 4, "step 21 loss 0.5", 900, true);
        records.event(JOB, NOW, 5, "bad token \"( near rank:x", 5, false);
        records.event(JOB, NOW, 6, "=====", 6, false);
        records.flushed().end(JOB, NOW, "failed");
    }

    @AfterAll
    static void close() {
        records.close();
    }

    private static Viewer ownerOf(JobId job) {
        return Viewer.user(job.owner());
    }

    private static SearchHits hits(JobId job, String query) {
        return search.events()
                .find(ownerOf(job), new EventQuery(query, TimeRange.ALL))
                .hits(Paging.first(10));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nomem                          | 1
            gds_shmem                      | 1
            gds_shm*                       | 1
            *omem                          | 1
            file nomem                     | 1
            "file nomem"                   |
            "nomem in file"                | 1
            nomem or loss                  | 1 4
            file and not nomem             | 2
            not (file or directory)        | 4 5 6
            module not found               | 3
            host:(n2 or n3) directory      | 2 3
            host:n* count>=36              | 1 4
            pid:103                        | 3
            rank:25                        | 2
            rank:[19 to 20]                | 1 2
            rank>59                        | 6
            rule:*                         | 1
            kind:HOST-MEMORY role:cause    | 1
            time<1h                        | 1
            job:language cluster:lab line:2 | 2
            folded:true                    | 4
            owner:root                     |
            =====                          | 6
            ?????                          |
            [n7:4410] PMIX ERROR: NOMEM in | 1
            step 870 loss 0.25             |
            bad token "( near rank:x       | 5
            open(/scratch/a.h5): No such file or directory | 2
            """)
    void findsWhatIsAskedFor(String query, String lines) {
        assertThat(hits(JOB, query).page().items().stream()
                        .map(hit -> Long.toString(hit.line()))
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(requireNonNullElse(lines, ""));
    }

    @Test
    void aMalformedQueryIsNotTakenForAPastedLineJustBecauseItsWordsOccur() {
        assertThatThrownBy(() -> hits(JOB, "(nomem"))
                .isInstanceOf(QueryException.class)
                .hasMessageContaining("never closed");
    }

    @Test
    void saysWhenTheRawLogThatWouldSettleAFoldedHitIsGone() {
        assertThat(hits(JOB, "loss 870").notes()).singleElement().asString().contains("900 lines");
        assertThat(hits(JOB, "loss").notes()).isEmpty();
        assertThat(hits(JOB, "nomem 1966").notes()).isEmpty();
    }

    @Test
    void countsLinesAndNotDocuments() {
        Overview overview = search.events()
                .find(ownerOf(JOB), new EventQuery("file", TimeRange.ALL))
                .overview(8);

        assertThat(hits(JOB, "file").lines()).isEqualTo(38);
        assertThat(overview.histogram().stream().map(Overview.Bar::lines).filter(lines -> lines > 0))
                .containsExactly(36L, 2L);
        assertThat(overview.facets())
                .filteredOn(facet -> facet.field().equals("host"))
                .flatExtracting(Overview.Facet::values)
                .containsExactly(new Overview.Value("n1", "host:n1", 36), new Overview.Value("n2", "host:n2", 2));
        assertThat(search.events().complete(ownerOf(JOB), "x rule:pmix.")).containsExactly("x rule:pmix.nomem");
    }

    @Test
    void aFacetCountsAValueThatLeadsOnNoSingleDay() {
        JobId job = IndexedRecords.newJob("days");
        for (int day = 0; day < 3; day++) {
            for (int line = 1; line <= 40; line++) {
                records.event(job, NOW.minus(Duration.ofDays(day)), 40 * day + line, "filler", 10, false);
            }
            records.event(job, NOW.minus(Duration.ofDays(day)), 1000 + day, "n-steady", "filler", 9, false);
        }
        records.flushed().end(job, NOW, "failed");

        assertThat(search.events()
                        .find(ownerOf(job), new EventQuery("filler", TimeRange.ALL))
                        .overview(8)
                        .facets())
                .filteredOn(facet -> facet.field().equals("host"))
                .extracting(Overview.Facet::total, facet -> facet.values().get(0))
                .containsExactly(tuple(121L, new Overview.Value("n-steady", "host:n-steady", 27)));
    }

    @Test
    void aFinalReportShowsOnlyAfterAllOfItsEventsAndPagingPassesTenThousand() {
        JobId job = IndexedRecords.newJob("many");
        IntStream.rangeClosed(1, 10_100).forEach(line -> records.event(job, NOW, line, "many", 1, false));
        records.flushed().end(job, NOW, "failed");

        List<Long> lines = new ArrayList<>();
        String after = null;
        do {
            Page<Event> page = search.events()
                    .find(ownerOf(job), new EventQuery("many", TimeRange.ALL))
                    .hits(new Paging(1000, after))
                    .page();
            page.items().forEach(event -> lines.add(event.line()));
            after = page.next();
        } while (after != null);

        assertThat(lines).hasSize(10_100).doesNotHaveDuplicates();
    }

    @Test
    void aRepeatedOrOlderEventChangesNothing() {
        JobId job = IndexedRecords.newJob("repeat");
        List.of(5, 7, 7, 6).forEach(count -> records.event(job, NOW, 1, "again", count, false));
        records.flushed().end(job, NOW, "failed");

        assertThat(hits(job, "again").lines()).isEqualTo(7);
    }

    @Test
    void readsALogAcrossDaysOverlapsAndAGap() throws IOException {
        JobId job = IndexedRecords.newJob("raw");
        long far = 50_000_000;
        records.block(job, NOW.minus(Duration.ofDays(1)), 0, 1, "one\ntw");
        records.block(job, NOW, 4, 2, "two\nthree\n");
        records.block(job, NOW, far, 2_000_000, "late\nlast");
        records.flushed().end(job, NOW, "failed");
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        search.logs().copy(ownerOf(job), job.key(), "s1", 1, far + 7, out);

        assertThat(out.toString(UTF_8)).isEqualTo("ne\ntwo\nthree\nlate\nla");
        assertThat(search.logs().sources(ownerOf(job), job.key()))
                .extracting(LogSource::length, LogSource::lines)
                .containsExactly(tuple(far + 9, 2_000_001L));
        assertThat(search.logs().lines(ownerOf(job), job.key(), "s1", 2, 2, null))
                .extracting(LogLine::text)
                .containsExactly("two", "three");
        assertThat(search.logs().lines(ownerOf(job), job.key(), "s1", 2_000_001, 5, null))
                .containsExactly(new LogLine(2_000_001, "last", false));
    }

    @Test
    void addsUpNodeHoursAndFailuresByHost() {
        assertThat(search.fleet().topCauses(ownerOf(JOB), TimeRange.ALL))
                .containsExactly(new CauseCost("rule-of-" + JOB.owner(), "A GPU failed", CauseKind.GPU, 1, 4));
        assertThat(search.fleet().heatMap(ownerOf(JOB), TimeRange.ALL).rows())
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.host()).isEqualTo(JOB.owner() + "-host");
                    assertThat(row.jobs()).containsOnlyOnce(1L).containsOnly(0L, 1L);
                });
    }

    @Test
    void garbageGoesToTheDeadLettersAndStopsNothing() {
        JobId job = IndexedRecords.newJob("garbage");
        List<Topic> topics = List.of(Topic.LOGS, Topic.EVENTS, Topic.JOBS, Topic.INCIDENTS);
        topics.forEach(topic -> records.send(topic, job.key(), "{}".getBytes(UTF_8)));
        records.block(job, NOW, 0, 1, "after\n");
        records.flushed().end(job, NOW, "failed");

        assertThat(search.logs().sources(ownerOf(job), job.key())).hasSize(1);
        Set<String> origins = new HashSet<>();
        try (KafkaConsumer<String, String> letters = new KafkaConsumer<>(
                Stack.shared().kafka().toProperties(), new StringDeserializer(), new StringDeserializer())) {
            letters.assign(letters.partitionsFor(Topic.DEAD_LETTERS.topicName()).stream()
                    .map(part -> new TopicPartition(part.topic(), part.partition()))
                    .toList());
            letters.seekToBeginning(List.of());
            await().atMost(Running.PATIENCE).pollInSameThread().untilAsserted(() -> {
                for (ConsumerRecord<String, String> letter : letters.poll(Duration.ofMillis(100))) {
                    if (job.key().equals(letter.key())) {
                        origins.add(
                                new String(letter.headers().lastHeader("topic").value(), UTF_8));
                    }
                }
                assertThat(origins)
                        .containsAll(topics.stream().map(Topic::topicName).toList());
            });
        }
    }

    @Test
    void retentionDropsLogsEventsAndReportsEachAtTheirOwnAge() {
        JobId old = IndexedRecords.newJob("old");
        JobId older = IndexedRecords.newJob("older");
        Map.of(old, 6, older, 10).forEach((job, days) -> {
            Instant time = NOW.minus(Duration.ofDays(days));
            records.block(job, time, 0, 1, "aged\n");
            records.event(job, time, 1, "aged", 1, false);
            records.flushed().end(job, time, "failed");
        });
        Retention retention = new Retention(
                new Retention.Limit(Duration.ofDays(8), Long.MAX_VALUE),
                new Retention.Limit(Duration.ofDays(4), Long.MAX_VALUE),
                Duration.ofDays(8));

        try (Indexer second =
                Indexer.start(Stack.shared().kafka(), Stack.shared().search(), retention, new SimpleMeterRegistry())) {
            await().atMost(Running.PATIENCE).until(() -> second.trouble().isEmpty());
        }

        assertThat(List.of(old, older))
                .extracting(
                        job -> search.logs().sources(ownerOf(job), job.key()).size(),
                        job -> hits(job, "aged").lines(),
                        job -> search.jobs().find(ownerOf(job), job.key()).isPresent())
                .containsExactly(tuple(0, 1L, true), tuple(0, 0L, false));
    }
}
