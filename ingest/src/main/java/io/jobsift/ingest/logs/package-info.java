/**
 * Logs as people keep them: in folders, behind links, compressed and in archives. Both {@code check} and the shippers
 * find and unpack logs here.
 */
@NullMarked
package io.jobsift.ingest.logs;

import org.jspecify.annotations.NullMarked;
