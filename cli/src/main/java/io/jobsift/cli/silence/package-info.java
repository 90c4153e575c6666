/** The command {@code silence}. */
@NullMarked
package io.jobsift.cli.silence;

import org.jspecify.annotations.NullMarked;
