/** Finds the files that {@code ship} was given, and sorts them into jobs and attempts. */
@NullMarked
package io.jobsift.ingest.follow;

import org.jspecify.annotations.NullMarked;
