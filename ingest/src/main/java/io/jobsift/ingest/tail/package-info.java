/** Reads the files of one attempt into the spool, through rotation and truncation. */
@NullMarked
package io.jobsift.ingest.tail;

import org.jspecify.annotations.NullMarked;
