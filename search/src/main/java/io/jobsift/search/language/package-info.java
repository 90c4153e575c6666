/** The query language: what typed text means, as clauses that become OpenSearch's queries. */
@NullMarked
package io.jobsift.search.language;

import org.jspecify.annotations.NullMarked;
