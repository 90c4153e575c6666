/** Joins kernel lines with the jobs that had their host. */
@NullMarked
package io.jobsift.processors.host;

import org.jspecify.annotations.NullMarked;
