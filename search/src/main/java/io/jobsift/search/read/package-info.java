/** Answering questions about events, raw logs, jobs, incidents and the fleet, each for one viewer. */
@NullMarked
package io.jobsift.search.read;

import org.jspecify.annotations.NullMarked;
