package io.jobsift.search.indexer;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.search.client.Connection;
import io.jobsift.search.client.FakeOpenSearch;
import io.jobsift.search.client.FakeOpenSearch.Answer;
import io.jobsift.worker.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opensearch.client.opensearch._types.Refresh;

class BulkWriterTest {
    private static final Pattern ID = Pattern.compile("\"_id\":\"(\\w+)\"");

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final List<List<String>> sent = Collections.synchronizedList(new ArrayList<>());
    private final List<String> malformed = new ArrayList<>();

    private void write(Function<List<String>, Answer> bulk, String... ids) throws IOException {
        try (FakeOpenSearch node = new FakeOpenSearch(request -> {
                    if (!request.path().equals("/_bulk")) {
                        return new Answer(200, "{}");
                    }
                    sent.add(ID.matcher(request.body())
                            .results()
                            .map(id -> id.group(1))
                            .toList());
                    return bulk.apply(sent.get(sent.size() - 1));
                });
                Connection connection = new Connection(node.access(), Connection.WRITES_WITHIN)) {
            new BulkWriter(
                            connection,
                            new OutcomeCounters(meters),
                            new Worker("test", RuntimeException::toString, _worker -> {}))
                    .write(
                            Stream.of(ids).map(DocumentTest::event).toList(),
                            Refresh.False,
                            (document, _reason) -> malformed.add(document.id()));
        }
    }

    /** Each is a status, followed by an error's type if it failed. */
    private static Answer items(Stream<String> outcomes) {
        return new Answer(
                200,
                outcomes.map(outcome -> outcome.split(" "))
                        .map(words -> "{\"index\":{\"_index\":\"i\",\"status\":" + words[0]
                                + (words.length > 1
                                        ? ",\"error\":{\"type\":\"" + words[1] + "\",\"reason\":\"r\"}"
                                        : "")
                                + "}}")
                        .collect(Collectors.joining(",", "{\"took\":1,\"errors\":true,\"items\":[", "]}")));
    }

    private static Answer stored(List<String> ids) {
        return items(ids.stream().map(_id -> "201"));
    }

    private double counted(String outcome) {
        return meters.get("jobsift.index.documents")
                .tags("index", "events", "outcome", outcome)
                .counter()
                .count();
    }

    @Test
    void sendsAgainOnlyWhatMayPassLaterAndRejectsOnlyWhatIsMalformed() throws IOException {
        Answer mixed = items(Stream.of(
                "201",
                "409 version_conflict_engine_exception",
                "400 mapper_parsing_exception",
                "429 rejected_execution_exception",
                "403 cluster_block_exception",
                "400 index_closed_exception",
                "503 unavailable_shards_exception"));

        write(
                ids -> sent.size() == 1 ? mixed : stored(ids),
                "fresh",
                "old",
                "bad",
                "busy",
                "blocked",
                "closed",
                "starting");

        assertThat(sent).hasSize(2).last().isEqualTo(List.of("busy", "blocked", "closed", "starting"));
        assertThat(malformed).containsExactly("bad");
        assertThat(Stream.of("stored", "superseded", "malformed", "retried").map(this::counted))
                .containsExactly(5.0, 1.0, 1.0, 4.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 401, 403, 429, 500, 503})
    void losesNothingWhenAWholeRequestIsRefused(int status) throws IOException {
        write(ids -> sent.size() == 1 ? FakeOpenSearch.error(status, "refused") : stored(ids), "a", "b");

        assertThat(counted("stored")).isEqualTo(2);
        assertThat(malformed).isEmpty();
    }

    @Test
    void sendsLessAtATimeToANodeThatFindsARequestTooLarge() throws IOException {
        write(ids -> ids.size() > 2 ? new Answer(413, "") : stored(ids), "a", "b", "c", "d");

        assertThat(counted("stored")).isEqualTo(4);
    }
}
