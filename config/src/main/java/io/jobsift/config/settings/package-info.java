/** The configuration file, its overrides from the environment, and the addresses that a running stack leaves. */
@NullMarked
package io.jobsift.config.settings;

import org.jspecify.annotations.NullMarked;
