/** Runs a command as if jobsift were not there, and ships a copy of its output on the side. */
@NullMarked
package io.jobsift.ingest.run;

import org.jspecify.annotations.NullMarked;
