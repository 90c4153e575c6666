/** Turns sections of the configuration into each module's own settings. */
@NullMarked
package io.jobsift.stack.settings;

import org.jspecify.annotations.NullMarked;
