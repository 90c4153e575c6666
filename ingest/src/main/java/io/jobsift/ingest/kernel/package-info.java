/** Reads a node's kernel messages from the journal or a log file, so that they can join the jobs that ran there. */
@NullMarked
package io.jobsift.ingest.kernel;

import org.jspecify.annotations.NullMarked;
