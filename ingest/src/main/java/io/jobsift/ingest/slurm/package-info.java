/** Follows every job of a Slurm cluster through its command-line tools, and reads the files that jobs write. */
@NullMarked
package io.jobsift.ingest.slurm;

import org.jspecify.annotations.NullMarked;
