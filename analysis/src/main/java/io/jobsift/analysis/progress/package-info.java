/** Measures a job's pace, and compares it with a baseline and a time limit. */
@NullMarked
package io.jobsift.analysis.progress;

import org.jspecify.annotations.NullMarked;
