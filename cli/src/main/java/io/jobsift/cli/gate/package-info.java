/**
 * Judges a command inside {@code jobsift run}, with no stack: to exit with its verdict, or to stop it when it is
 * doomed.
 */
@NullMarked
package io.jobsift.cli.gate;

import org.jspecify.annotations.NullMarked;
