/** What a home remembers of each attempt and source, so that a restarted shipper carries on. */
@NullMarked
package io.jobsift.ingest.checkpoint;

import org.jspecify.annotations.NullMarked;
