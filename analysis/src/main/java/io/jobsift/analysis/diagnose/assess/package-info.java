/** The ordered policies that decide what each hit counts as in one job, each with its reason. */
@NullMarked
package io.jobsift.analysis.diagnose.assess;

import org.jspecify.annotations.NullMarked;
