/** Follows files by polling, through rotation and truncation, and remembers how far each was sent. */
@NullMarked
package io.jobsift.ingest.files;

import org.jspecify.annotations.NullMarked;
