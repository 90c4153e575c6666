/** Sums a job's counts of lines into events, by message and minute. */
@NullMarked
package io.jobsift.processors.event;

import org.jspecify.annotations.NullMarked;
