/** Learns from Debian's source code how programs word their reasons for stopping. See bench/accuracy/README.md. */
@NullMarked
package io.jobsift.bench.learn;

import org.jspecify.annotations.NullMarked;
