package io.jobsift.search.indexer;

import static java.util.Objects.requireNonNull;

import io.jobsift.search.client.Connection;
import io.jobsift.search.client.SearchUnavailableException;
import io.jobsift.worker.Worker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.opensearch.client.opensearch._types.ErrorCause;
import org.opensearch.client.opensearch._types.Refresh;
import org.opensearch.client.opensearch._types.VersionType;
import org.opensearch.client.opensearch.core.bulk.BulkOperation;
import org.opensearch.client.opensearch.core.bulk.BulkResponseItem;

/** Writes documents until each is stored, superseded or found malformed. For one worker. */
final class BulkWriter {
    private static final int MOST_DOCUMENTS = 4096;

    private final Connection connection;
    private final OutcomeCounters outcomes;
    private final Worker worker;
    /** After an outage the cluster may be a new one, which would guess the mappings. */
    private boolean templatesKnown;
    /** Halved when a whole request fails, since its size may be the reason. */
    private int documentsPerRequest = MOST_DOCUMENTS;

    BulkWriter(Connection connection, OutcomeCounters outcomes, Worker worker) {
        this.connection = connection;
        this.outcomes = outcomes;
        this.worker = worker;
    }

    void ensureTemplates() {
        if (!templatesKnown) {
            IndexTemplates.install(connection);
            templatesKnown = true;
        }
    }

    void doubtTemplates() {
        templatesKnown = false;
    }

    /** {@code malformed} gets each such document with the reason. */
    void write(List<Document> documents, Refresh refresh, BiConsumer<Document, String> malformed) {
        Deque<Document> waiting = new ArrayDeque<>(documents);
        while (!waiting.isEmpty()) {
            List<Document> sent = waiting.stream().limit(documentsPerRequest).toList();
            List<BulkResponseItem> items;
            try {
                ensureTemplates();
                items = send(sent, refresh);
            } catch (SearchUnavailableException e) {
                sent.forEach(document -> outcomes.count(document.index(), IndexOutcome.RETRIED));
                doubtTemplates();
                documentsPerRequest = Math.max(1, sent.size() / 2);
                worker.backOff(String.valueOf(e.getMessage()));
                continue;
            }
            documentsPerRequest = Math.min(MOST_DOCUMENTS, documentsPerRequest * 2);
            settle(items, waiting, malformed).ifPresentOrElse(worker::backOff, worker::healthy);
        }
    }

    /** Takes the answered documents off the front of the queue. Returns why some went back to it, if they did. */
    private Optional<String> settle(
            List<BulkResponseItem> items, Deque<Document> waiting, BiConsumer<Document, String> malformed) {
        List<Document> again = new ArrayList<>();
        String trouble = null;
        for (BulkResponseItem item : items) {
            Document document = waiting.removeFirst();
            IndexOutcome outcome = IndexOutcome.of(item);
            outcomes.count(document.index(), outcome);
            if (outcome == IndexOutcome.MALFORMED) {
                malformed.accept(document, reason(item));
            } else if (outcome == IndexOutcome.RETRIED) {
                again.add(document);
                trouble =
                        "OpenSearch does not take documents for " + item.index() + " just now (" + reason(item) + ").";
            }
        }
        Collections.reverse(again);
        again.forEach(waiting::addFirst);
        return Optional.ofNullable(trouble);
    }

    private static String reason(BulkResponseItem item) {
        ErrorCause error = requireNonNull(item.error());
        return item.status() + " " + error.type() + ": " + error.reason();
    }

    private List<BulkResponseItem> send(List<Document> documents, Refresh refresh) {
        List<BulkOperation> operations =
                documents.stream().map(BulkWriter::operation).toList();
        List<BulkResponseItem> items = connection
                .call(client -> client.bulk(bulk -> bulk.operations(operations).refresh(refresh)))
                .items();
        if (items.size() != documents.size()) {
            throw new SearchUnavailableException(
                    "OpenSearch answered for " + items.size() + " of " + documents.size() + " documents.");
        }
        return items;
    }

    private static BulkOperation operation(Document document) {
        return BulkOperation.of(operation ->
                operation.index(index -> index.index(document.index().nameAt(document.time()))
                        .id(document.id())
                        .version(document.version())
                        .versionType(VersionType.External)
                        .document(document.body())));
    }
}
