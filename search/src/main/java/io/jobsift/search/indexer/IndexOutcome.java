package io.jobsift.search.indexer;

import java.util.Set;
import org.opensearch.client.opensearch._types.ErrorCause;
import org.opensearch.client.opensearch.core.bulk.BulkResponseItem;

/** What became of one record. Each is counted in {@code jobsift.index.documents}. */
enum IndexOutcome {
    STORED,
    /** This version or a later one is there already. */
    SUPERSEDED,
    /** It is past retention, or is a compacted topic's tombstone. */
    EXPIRED,
    /** It goes to the dead letters. */
    MALFORMED,
    /** OpenSearch may take it later, so it is sent again. */
    RETRIED;

    private static final Set<String> DOCUMENT_FAULTS = Set.of("mapper_parsing_exception", "document_parsing_exception");

    /** A status of 400 also stands for a closed index or a full cluster, so only the error's type blames a document. */
    static IndexOutcome of(BulkResponseItem item) {
        ErrorCause error = item.error();
        if (error == null) {
            return STORED;
        }
        if (item.status() == 409) {
            return SUPERSEDED;
        }
        return item.status() == 400 && DOCUMENT_FAULTS.contains(error.type()) ? MALFORMED : RETRIED;
    }
}
