package io.jobsift.search.indexer;

import static org.assertj.core.api.Assertions.assertThat;

import io.jobsift.search.client.FakeOpenSearch;
import io.jobsift.search.client.FakeOpenSearch.Answer;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class IndexTemplatesTest {
    /** As OpenSearch 3 refuses, with three forced zones and cluster.routing.allocation.awareness.balance. */
    private static final Answer REFUSAL = new Answer(400, """
            {"error":{"root_cause":[{"type":"invalid_index_template_exception","reason":"index_template \
            [jobsift-incidents] invalid, cause [Validation Failed: 1: expected total copies needs to be a multiple of \
            total awareness attributes [3];]"}]},"status":400}""");

    @Test
    void everyTemplateGetsACopyForEachZoneOfAClusterThatDemandsIt() throws IOException {
        String threeCopies = "\"index.auto_expand_replicas\":\"0-2\"";
        try (FakeOpenSearch node = new FakeOpenSearch(request -> request.body().isEmpty()
                ? new Answer(404, "{}")
                : request.path().endsWith("_mapping") || request.body().contains(threeCopies)
                        ? new Answer(200, "{}")
                        : REFUSAL)) {
            Indexer.installTemplates(node.access());

            assertThat(node.requests())
                    .filteredOn(request -> request.body().contains(threeCopies))
                    .hasSize(5);
        }
    }
}
