/** What all of a job's sources show together: its attempts, how it ended, and what followed each error. */
@NullMarked
package io.jobsift.analysis.diagnose.facts;

import org.jspecify.annotations.NullMarked;
