/** Decides what each hit counts as in one job, and which came first. */
@NullMarked
package io.jobsift.analysis.diagnose;

import org.jspecify.annotations.NullMarked;
