/** Commands, configuration, terminal output and the embedded stack. */
@NullMarked
package io.jobsift.cli;

import org.jspecify.annotations.NullMarked;
