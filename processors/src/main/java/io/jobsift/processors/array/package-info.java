/** Gathers the reports of an array's tasks into one report, and says when the array has ended. */
@NullMarked
package io.jobsift.processors.array;

import org.jspecify.annotations.NullMarked;
