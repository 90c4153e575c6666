/**
 * Measures how often {@code jobsift check} is right on real output: that of programs run here with planted faults, and
 * that of jobs in public repositories. See bench/accuracy/README.md.
 */
@NullMarked
package io.jobsift.bench.accuracy;

import org.jspecify.annotations.NullMarked;
