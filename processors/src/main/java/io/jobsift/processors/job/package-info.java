/** Merges all that is learnt of a job, watches its deadlines, judges it and publishes its reports. */
@NullMarked
package io.jobsift.processors.job;

import org.jspecify.annotations.NullMarked;
