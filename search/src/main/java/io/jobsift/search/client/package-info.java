/** Talking to OpenSearch: the connection, the indices and their documents, typed queries, and paging. */
@NullMarked
package io.jobsift.search.client;

import org.jspecify.annotations.NullMarked;
