/** Benchmarks and fault drills. They drive the built release as a user would. */
@NullMarked
package io.jobsift.bench;

import org.jspecify.annotations.NullMarked;
