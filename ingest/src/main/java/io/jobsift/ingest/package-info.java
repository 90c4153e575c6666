/** The node shipper: follow, redact, spool, publish. */
@NullMarked
package io.jobsift.ingest;

import org.jspecify.annotations.NullMarked;
