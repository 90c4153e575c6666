/** The commands that need no server: {@code check}, {@code fold} and {@code rules}. */
@NullMarked
package io.jobsift.cli.check;

import org.jspecify.annotations.NullMarked;
