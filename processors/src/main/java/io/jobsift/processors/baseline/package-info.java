/** Keeps the last VALID run of each series, for later runs to be compared with. */
@NullMarked
package io.jobsift.processors.baseline;

import org.jspecify.annotations.NullMarked;
