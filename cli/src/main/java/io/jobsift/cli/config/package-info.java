/** The configuration file and its overrides from the environment, as typed values. */
@NullMarked
package io.jobsift.cli.config;

import org.jspecify.annotations.NullMarked;
