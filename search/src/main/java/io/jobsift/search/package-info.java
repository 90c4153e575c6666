/** Writing to OpenSearch and asking it. */
@NullMarked
package io.jobsift.search;

import org.jspecify.annotations.NullMarked;
