/** Copying logs, events, reports and incidents from Kafka to OpenSearch, and dropping them when they are old. */
@NullMarked
package io.jobsift.search.indexer;

import org.jspecify.annotations.NullMarked;
